# shellcheck shell=sh
# The start of every script that runs git in a sandbox. There are three ways to run it, and none of them runs a hook:
# - `git` works on Berth's own repository, and reads nobody's settings.
# - `agent` works on the agent's repository.
# - `configured` has all of the settings that the agent's own git would have.
# Paths pass between git commands one to a line, in git's quoted form.
set -e
sandbox_variables=$(export -p)

# The worker sets `berth_repo` to work on one of the task's other repositories.
if [ -n "${berth_repo-}" ]; then
  workspace=/repos/$berth_repo state=/berth/state/others/$berth_repo
  mkdir -p "$workspace" "$state"
else
  workspace=/workspace state=/berth/state
fi

# shellcheck disable=SC2034 # The scripts that source this file use these.
{
  # Berth's own repository. It holds the history, and the index with which the workspace's files are saved.
  own=$state/own.git
  # The path of each submodule that is checked out, one to a line.
  submodule_list=$state/submodules
  empty_blob=e69de29bb2d1d6434b8b29ae775ad8c2e48c5391
  empty_tree=4b825dc642cb6eb9a060e54bf8d69288fbee4904
  large_file_bytes=16777216
  tab='	'
}

export GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=/dev/null HOME=/nonexistent XDG_CONFIG_HOME=/nonexistent LC_ALL=C
export GIT_AUTHOR_NAME=Berth GIT_AUTHOR_EMAIL=berth@localhost GIT_COMMITTER_NAME=Berth GIT_COMMITTER_EMAIL=berth@localhost
# These are the worker's `memorySettings`, and the fastest compression, which saves much time on large files. Nothing
# is flushed to the disk, since a sandbox's disk is not trusted after its host has restarted.
export GIT_CONFIG_PARAMETERS="'core.bigFileThreshold=$large_file_bytes' 'core.packedGitWindowSize=8m' \
'core.packedGitLimit=64m' 'core.deltaBaseCacheLimit=32m' 'pack.windowMemory=32m' 'pack.deltaCacheSize=32m' \
'pack.compression=1' 'core.fsync=none'"
export GIT_DIR="$own" GIT_WORK_TREE="$workspace"
cd "$workspace"

agent() { GIT_DIR=$workspace/.git git -c core.fsmonitor=false -c core.hooksPath=/dev/null -c core.quotePath=true "$@"; }

# Call this in a subshell.
use_agent_variables() {
  unset GIT_CONFIG_NOSYSTEM GIT_CONFIG_GLOBAL XDG_CONFIG_HOME
  eval "$sandbox_variables"
  sandbox_path=$PATH
  [ ! -f /berth/state/variables.sh ] || command . /berth/state/variables.sh >/dev/null 2>&1 </dev/null || true
  export PATH="$PATH:$sandbox_path" LC_ALL=C GIT_OPTIONAL_LOCKS=0
}

configured() (
  use_agent_variables
  exec git -c core.fsmonitor=false -c core.hooksPath=/dev/null -c core.quotePath=true -c core.safecrlf=false \
    -c core.splitIndex=false -c core.untrackedCache=false "$@"
)

# Points `git` at the submodule with this path, and at an index that Berth keeps for it. Call this in a subshell.
enter_submodule() {
  id=$(printf %s "$1" | git hash-object --stdin)
  export GIT_DIR="$workspace/.git/modules/$id" GIT_WORK_TREE="$workspace/$1" GIT_INDEX_FILE="$own/index-$id"
}

# Puts paths in the index. `git add` then takes them as tracked, even if they are ignored or inside a nested repository.
track() { sed "s|^|100644 $empty_blob$tab|" | git update-index --add --replace --index-info; }

# Git looks inside a nested repository only if the index has a path there, so each gets a made-up `.berth-nested`.
track_nested_repositories() {
  for _ in 1 2 3 4 5 6 7 8; do
    nested=$(git ls-files -o --exclude-standard | sed -n 's|/\("\{0,1\}\)$|/.berth-nested\1|p')
    [ -n "$nested" ] || break
    printf '%s\n' "$nested" | track
  done
}

# These turn lines of `git diff-tree` into input for `git update-index --index-info`.
old_side() { sed 's/^:\([0-7]*\) [0-7]* \([0-9a-f]*\) [0-9a-f]* [A-Z]/\1 \2/'; }
new_side() { sed 's/^:[0-7]* \([0-7]*\) [0-9a-f]* \([0-9a-f]*\) [A-Z]/\1 \2/'; }
