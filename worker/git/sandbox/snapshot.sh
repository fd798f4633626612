#!/bin/sh
# Records the workspace as git objects. The first argument names the function to run: `take_snapshot` or `record_baseline`.
# shellcheck disable=SC2031 # `enter_submodule` sets its variables in the subshell that reads them.
# shellcheck source=baseline.sh
. ./baseline.sh
# shellcheck source=plain-workspace.sh
. ./plain-workspace.sh

# This is one more than a note names, so that the worker can tell that there are more.
most_listed=21

# Sets `warnings`. Exit code 1 means that some files could not be read, and the rest were added.
add_files() { warnings=$(git -c core.safecrlf=false add --all --ignore-errors 2>&1) || [ $? = 1 ] || { echo "$warnings" >&2; exit 1; }; }

save_submodule() (
  enter_submodule "$1"
  if [ ! -e "./$1/.git" ]; then touch "$GIT_DIR/berth-gone"; exit; fi
  rm -f "$GIT_DIR/berth-gone"
  cd "./$1" && git add --all && git update-ref refs/berth/work "$(git write-tree)"
)

# Stages the files to wake with, and sets `first` to their tree. Only `.gitignore` leaves any out, so worktrees, clones
# and excluded files are saved too. Git says so when it meets a nested repository. Only then is that staging thrown
# away, and the workspace searched for them, since a search costs as much as half a staging.
save_files() {
  draft=$own/draft-index
  [ ! -e "$draft" ] || rm -f "$draft"
  # Git rewrites a whole index for any change. Once a large one is split, it rewrites only the small part with the changes.
  # The setting `core.splitIndex` would also reach the git that this one runs in each of the agent's submodules.
  [ -z "$(find "$own/index" -size +2048 2>/dev/null)" ] || git update-index --split-index 2>/dev/null || true
  if { [ ! -f "$own/index" ] || ln "$own/index" "$draft"; } &&
    warnings=$(GIT_INDEX_FILE=$draft git -c core.safecrlf=false add --all --ignore-errors 2>&1) && [ -z "$warnings" ]; then
    # If git had nothing to write, the two are still one file, which `mv` refuses.
    mv -f "$draft" "$own/index" 2>/dev/null || [ ! -e "$draft" ] || cmp -s "$draft" "$own/index"
  else
    may_be_plain=
    track_nested_repositories
    add_files
  fi
  [ ! -e "$draft" ] || rm -f "$draft"
  first=$(git write-tree)
}

save_submodules() {
  unsaved=
  [ ! -f "$submodule_list" ] || while IFS= read -r path; do
    save_submodule "$path" >/dev/null 2>&1 </dev/null || unsaved="$unsaved the submodule $path"
  done <"$submodule_list"
}

# An ignored file is saved just if the agent's index has it. If that changes what is staged, the files are saved again.
follow_forced_files() {
  forced=$(agent ls-files -ci --exclude-per-directory=.gitignore 2>/dev/null) || return 0
  ignored=$(git ls-files -ci --exclude-standard)
  [ "$forced" != "$ignored" ] || return 0
  # Only the entries that differ are touched. The rest keep their times, so that git need not read their files again.
  printf '%s\n' "$forced" >"$own/forced"
  printf '%s\n' "$ignored" >"$own/ignored"
  [ -z "$ignored" ] || grep -vxFf "$own/forced" "$own/ignored" | git update-index --force-remove --stdin
  [ -z "$forced" ] || grep -vxFf "$own/ignored" "$own/forced" | track
  save_files
}

# Prints a commit of a tree. Arguments: the tree, the last snapshot's commit, and that commit's tree.
commit() {
  if [ -n "$2" ] && [ "$1" = "$3" ]; then echo "$2"; else git commit-tree -m Snapshot ${2:+-p "$2"} "$1"; fi
}

# Arguments: the last snapshot's three commits and the base commit, any of which may be empty, and whether to save the
# agent's repository. The output has three parts, with an empty line between them:
# 1. The change's three trees, the three new commits, and every object that the agent's refs and reflogs name.
# 2. The agent's heads, and the paths that the change leaves out.
# 3. Warnings.
take_snapshot() {
  for lock in "$own"/*.lock; do [ ! -e "$lock" ] || rm -f "$lock"; done
  { read -r last_work; read -r last_staged; read -r last_git_files; } <<END
$(git rev-parse "${1:-$empty_tree}^{tree}" "${2:-$empty_tree}^{tree}" "${3:-$empty_tree}^{tree}")
END
  with_repository=
  if [ "$5" = yes ] && [ -d .git ]; then with_repository=yes; fi
  may_be_plain=$with_repository
  # This needs nothing of the staging, so it runs beside it. It must not outlast a failure, since a retry uses its files.
  trap wait EXIT
  if [ -n "$with_repository" ]; then (read_agent_state || exit 1) & fi
  save_submodules
  save_files
  [ -z "$with_repository" ] || wait $!
  clear_findings
  if [ -z "$may_be_plain" ] || ! is_plain "$4" "$first"; then
    unforced=$first
    follow_forced_files
    [ -n "$may_be_plain" ] && [ "$first" != "$unforced" ] && is_plain "$4" "$first" || may_be_plain=
  fi
  if [ -n "$may_be_plain" ]; then
    print_change "$first"
    tree=$first
  else
    if [ "$5" = yes ]; then staged=$(stage_workspace "$4" "$(choose_repository)"); else stage_or_fall_back "$4"; fi
    print_change "$staged"
    add_files
    tree=$(git write-tree)
  fi
  commit "$tree" "$1" "$last_work"

  if [ -n "$with_repository" ]; then
    save_agent_state
    [ ! -s "$baseline/files" ] || cut -f 2 "$baseline/files" | sort >"$kept_state/script-files"
    # A running command changed these files between the two stagings, so the change and the files may disagree on them.
    [ "$first" = "$tree" ] || git diff-tree -r --name-only "$first" "$tree" >"$kept_state/unsettled"
    read -r tree <"$agent_index/tree"
    commit "$tree" "$2" "$last_staged"
    tree=$(
      cd .git && export GIT_WORK_TREE="$PWD" GIT_INDEX_FILE="$own/git-index" &&
        git add --all --force -- . ':!objects' ':!index' ':!sharedindex.*' ':!*.lock' && git write-tree
    )
    commit "$tree" "$3" "$last_git_files"
    agent for-each-ref --format='%(objectname)'
    agent rev-list --no-walk --all --reflog
    for name in MERGE ORIG CHERRY_PICK REVERT REBASE; do [ ! -e ".git/${name}_HEAD" ] || cat ".git/${name}_HEAD" || true; done 2>/dev/null
  else
    commit "$empty_tree" "$2" "$last_staged"
    commit "$empty_tree" "$3" "$last_git_files"
  fi

  printf '\nnotes\n'
  if [ "$5" = yes ]; then
    if head=$(agent rev-parse -q --verify HEAD); then echo "head $head"; fi
    [ ! -e .git/MERGE_HEAD ] || sed 's/^/head /' .git/MERGE_HEAD || true
  fi 2>/dev/null
  for kind in left-out outside; do [ ! -s "$findings/$kind" ] || sed -n "1,${most_listed}s/^/$kind /p" "$findings/$kind"; done
  echo
  [ -z "$warnings$unsaved" ] || printf %s "$warnings$unsaved" | head -c 2000
}

"$@"
