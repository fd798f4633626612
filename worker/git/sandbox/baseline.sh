# shellcheck shell=sh
# When a sandbox is ready and the agent has done nothing in it yet, the task's change is known: it is empty, or the local
# changes, or that of the checkpoint. Whatever else git would stage then is the work of the setup and resume scripts.
# The baseline lists those files, and each stays out of the change until it changes again. A new file that one of their
# processes is still writing, such as a server's log, stays out whatever it holds.
# shellcheck source=agent-state.sh
. ./agent-state.sh

baseline=$own/baseline

compare() { git diff-tree -r --ignore-submodules=none "$@"; }

use_agent_objects() {
  GIT_ALTERNATE_OBJECT_DIRECTORIES=$(agent rev-parse --git-path objects 2>/dev/null) || true
  export GIT_ALTERNATE_OBJECT_DIRECTORIES
}

# Filters and sorts lines of `git diff-tree`. Argument: a file of the paths to drop.
without_paths() {
  { printf '\t\t\n'; sed "s/.*/$tab&$tab/" "$1"; } >"$baseline/paths"
  sed "s/\$/$tab/" | grep -vFf "$baseline/paths" | sed "s/$tab\$//" | sort
}

# Arguments: the base commit, the change that is known, and the trees before and after its edits in submodules.
record_baseline() {
  restore_agent_state
  # Settings of the agent's that make git fail must not keep its task from waking.
  stage_or_fall_back "$1"
  use_agent_objects
  rm -rf "$baseline"; mkdir "$baseline"
  compare "$2" "$staged" >"$baseline/lines"
  cat "$kept_state/unsettled" >"$baseline/known" 2>/dev/null || true
  without_paths "$baseline/known" <"$baseline/lines" >"$baseline/files"
  # shellcheck disable=SC2012 # One `ls` shows each descriptor's target, and by its mode whether it is open for writing.
  ls -l /proc/[0-9]*/fd 2>/dev/null | sed -n "s|^l.w.* -> $workspace/||p" | sort -u | while IFS= read -r path; do
    git --literal-pathspecs diff-tree -r --ignore-submodules=none --name-only --diff-filter=A "$2" "$staged" -- "$path"
  done >"$baseline/growing"
  compare --name-only "$3" "$4" >"$baseline/known"
  without_paths "$baseline/known" <"$findings/edits" >"$baseline/edits"
  echo "$2" >"$baseline/tree"
}

# Prints the given tree, after applying the input of `git update-index --index-info` to it.
edit_tree() (
  # shellcheck disable=SC2031 # This is meant to end with the subshell.
  export GIT_INDEX_FILE="$findings/index"; rm -f "$GIT_INDEX_FILE"
  git read-tree "$1"; git update-index --index-info; git write-tree
)

# Argument: a staged tree. Prints the change, and then the trees before and after the edits in submodules.
print_change() (
  if [ -s "$baseline/files" ] || [ -s "$baseline/growing" ] || [ -s "$findings/edits" ]; then use_agent_objects; fi
  if [ -s "$baseline/files" ] || [ -s "$baseline/growing" ]; then
    touch "$baseline/growing"
    known=$(cat "$baseline/tree")
    compare "$known" "$1" >"$findings/lines"
    without_paths "$baseline/growing" <"$findings/lines" | comm -23 - "$baseline/files" | new_side | edit_tree "$known"
  else
    echo "$1"
  fi
  if [ ! -s "$findings/edits" ]; then echo "$empty_tree"; echo "$empty_tree"; exit; fi
  mkdir -p "$baseline"; touch "$baseline/edits"
  sort "$findings/edits" | comm -23 - "$baseline/edits" >"$findings/lines"
  old_side <"$findings/lines" | edit_tree "$empty_tree"
  new_side <"$findings/lines" | edit_tree "$empty_tree"
)
