# shellcheck shell=sh
# Some things decide the change, yet are in neither the files nor the refs: the flags in the agent's index, its global
# ignore and attributes files, and which folders are repositories. These functions copy them into the agent's `.git`,
# which a checkpoint holds, and put them back on waking.
# shellcheck disable=SC2030,SC2031 # Variables are set in subshells so that they end there.
# shellcheck source=stage.sh
. ./stage.sh

kept_state=$workspace/.git/berth
# What has been worked out from the agent's index. It is reused while the index has the same entries.
agent_index=$own/agent-index
# Each is git's setting for a global file, and the file's default name.
global_files='core.excludesFile:ignore core.attributesFile:attributes'

config_home=$(use_agent_variables; echo "${XDG_CONFIG_HOME:-$HOME/.config}/git")

# Prints the path of one of the `global_files`.
global_file() (
  export GIT_DIR="$workspace/.git"
  configured config --path "${1%:*}" || echo "$config_home/${1#*:}"
)

# Prints the agent's index as a tree. A tree cannot hold a conflict, so each of the index's stages gets a folder.
write_agent_tree() (
  export GIT_INDEX_FILE="$agent_index/index"
  # An index remembers most of its trees. Git cannot use them if it has a conflict, or a file that is only to be added.
  if cp "$own/agent-copy" "$GIT_INDEX_FILE" && tree=$(git write-tree --missing-ok) && [ "$tree" != "$empty_tree" ] &&
    git diff-index --cached --quiet --ignore-submodules=none "$tree"; then
    printf '040000 tree %s\t0\n' "$tree" | git mktree
    exit
  fi 2>/dev/null
  rm -f "$GIT_INDEX_FILE"
  sed 's|^. \([0-7]* [0-9a-f]*\) \([0-3]\)'"$tab"'\("\{0,1\}\)|\1 0'"$tab"'\3\2/|' "$own/entries" |
    git update-index --index-info && git write-tree --missing-ok
)

# Fills `agent_index`. `flags` lists the flagged paths, `unusual` those and the submodules and conflicts, `tree` is the
# index as a tree, and `copy` is the file that they were read from.
read_agent_index() {
  rm -f "$agent_index/copy" "$own/agent-copy"
  [ ! -e .git/index ] || cp .git/index "$own/agent-copy" || return 1
  (export GIT_INDEX_FILE="$own/agent-copy"; agent ls-files --stage -v) >"$own/entries" || return 1
  if ! cmp -s "$own/entries" "$agent_index/entries"; then
    rm -rf "$agent_index"; mkdir "$agent_index"
    grep -E '^([SshMm] |. 160000 )' "$own/entries" >"$agent_index/unusual"
    sed -n 's/^\([Ssh]\) '"[^${tab}]*$tab"'/\1 /p' "$agent_index/unusual" >"$agent_index/flags"
    write_agent_tree >"$agent_index/tree" && mv "$own/entries" "$agent_index/entries" || return 1
  fi
  rm -f "$own/entries" "$agent_index/index"
  [ ! -e "$own/agent-copy" ] || mv "$own/agent-copy" "$agent_index/copy"
}

# Fails if git cannot read the agent's index or settings. It leaves the settings in a file.
read_agent_state() {
  cmp -s .git/index "$agent_index/copy" || read_agent_index || return 1
  (export GIT_DIR="$workspace/.git"; configured config --list) >"$own/settings"
}

# Call this after `read_agent_state`, and after a staging, whose findings it reads.
save_agent_state() {
  rm -rf "$kept_state"; mkdir "$kept_state"
  if [ -s "$agent_index/flags" ]; then cp "$agent_index/flags" "$kept_state/index-flags"; else : >"$kept_state/index-flags"; fi
  is_moved=
  while IFS= read -r setting; do
    case $setting in core.excludesfile* | core.attributesfile*) is_moved=yes ;; esac
  done <"$own/settings"
  for each in $global_files; do
    file=$config_home/${each#*:}
    [ -z "$is_moved" ] || file=$(global_file "$each")
    [ ! -f "$file" ] || cp "$file" "$kept_state/${each#*:}" || true
  done
  count=0
  for list in left-out added-submodules; do while IFS= read -r path; do
    count=$((count + 1)); kept=$kept_state/nested/$count
    mkdir -p "$kept"; printf %s "$path" >"$kept/path"
    if [ -f "./$path/.git" ]; then cp "./$path/.git" "$kept/link"
    else inner "$path" remote get-url -- "$(inner "$path" remote | head -n 1)" >"$kept/remote" || true; fi
  done <"$findings/$list"; done
}

restore_agent_state() {
  for each in $global_files; do
    [ -f "$kept_state/${each#*:}" ] || continue
    file=$(global_file "$each") || continue
    case $file in
      "$workspace"/*) ;;
      /*) { mkdir -p "${file%/*}" && cp "$kept_state/${each#*:}" "$file"; } 2>/dev/null || true ;;
    esac
  done
  # A clone's history is not saved. It gets one commit of its files, and its remote, so that it still counts as a clone.
  for kept in "$kept_state"/nested/*; do (
    unset GIT_DIR GIT_WORK_TREE
    [ -f "$kept/path" ] && cd "./$(cat "$kept/path")" && [ ! -e .git ] || exit 0
    if [ -f "$kept/link" ]; then cp "$kept/link" .git; exit; fi
    git init --quiet --template= && git add --all && git commit --quiet --allow-empty -m 'Files as they were before the task slept'
    git remote add -- origin "$(cat "$kept/remote")"
  ) >/dev/null 2>&1 || true; done
}
