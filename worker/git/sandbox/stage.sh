# shellcheck shell=sh
# Functions that ask git what `git add -A` would stage. They work on a copy of the agent's index and write their objects
# to Berth's repository, so the agent's repository stays as it was.
# shellcheck disable=SC2030,SC2031 # Each repository is staged in a subshell, so that its variables end with it.
# shellcheck source=preamble.sh
. ./preamble.sh

# What the last staging found besides the tree. Each is a file in this folder:
# - `left-out`: worktrees and clones inside the workspace.
# - `added-submodules`: submodules that the base lacks.
# - `outside`: changed files outside a sparse checkout.
# - `edits`: the lines of `git diff-tree` for what has changed inside submodules.
findings=$own/staging

# Runs git in the repository of the folder that the first argument names.
inner() (
  folder=$1; shift
  unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE GIT_OBJECT_DIRECTORY GIT_ALTERNATE_OBJECT_DIRECTORIES
  git --git-dir="./$folder/.git" "$@" 2>/dev/null
)
pinned_commit() { git --literal-pathspecs ls-tree "$base" -- "$1" | sed -n 's/^160000 commit \([0-9a-f]*\).*/\1/p'; }
is_submodule() {
  git config -z --file .gitmodules --get-regexp '\.path$' 2>/dev/null | tr '\0' '\n' | grep -qxF -e "$1" -e "$1/" ||
    [ -n "$(pinned_commit "$1")" ]
}
is_worktree_or_clone() { [ -n "$(inner "$1" remote)" ] || [ -f "$(inner "$1" rev-parse --absolute-git-dir)/commondir" ]; }
list_gitlinks() { configured ls-files -sz 2>/dev/null | tr '\0' '\n' | sed -n "s/^160000 [^${tab}]*$tab//p" | uniq; }

# Git would record only a commit id for a repository in a folder, and no remote has that commit. So a worktree or a
# clone is left out. The files of a new repository count, and git takes them once the index has a path in its folder.
open_nested_repositories() {
  list_gitlinks | while IFS= read -r path; do
    is_submodule "$path" || configured update-index --force-remove -- "$path"
  done
  echo / >"$tmp/seen"
  for _ in 1 2 3 4 5 6 7 8; do
    configured ls-files -oz --exclude-standard | tr '\0' '\n' | sed -n 's|/$||p' | grep -vxFf "$tmp/seen" >"$tmp/nested" || break
    cat "$tmp/nested" >>"$tmp/seen"
    while IFS= read -r path; do
      if is_submodule "$path"; then continue; fi
      if is_worktree_or_clone "$path"; then
        printf ':(exclude,literal)%s\n' "$path" >>"$tmp/pathspecs"
        printf '%s\n' "$prefix$path" >>"$findings/left-out"
      else
        configured update-index --add --replace --cacheinfo 100644 "$empty_blob" "$path/.berth-nested"
        printf '%s\0' "$path/.berth-nested" >>"$tmp/placeholders"
      fi
    done <"$tmp/nested"
  done
}

# A file that was committed against its attributes, such as one with CRLF under `eol=lf`, is converted whenever git
# happens to read it again. This marks a file as unchanged if it is still just as git would check it out.
skip_untouched_files() {
  configured update-index -q --refresh >/dev/null 2>&1 || true
  configured diff-files --diff-filter=M --ignore-submodules | sed -n 's/^:\(100[0-7]*\) \1 '"[^${tab}]*$tab//p" |
    configured check-attr --stdin text eol filter ident working-tree-encoding |
    sed -e '/: unspecified$/d' -e '/: unset$/d' -e 's/: [a-z-]*: [^:]*$//' | uniq >"$tmp/converted"
  [ -s "$tmp/converted" ] || return 0
  {
    configured checkout-index --prefix="$tmp/checkout/" --stdin <"$tmp/converted" &&
      git hash-object --no-filters --stdin-paths <"$tmp/converted" >"$tmp/on-disk" &&
      (cd "$tmp/checkout" && GIT_WORK_TREE=$PWD git hash-object --no-filters --stdin-paths) <"$tmp/converted" >"$tmp/checked-out"
  } 2>/dev/null || return 0
  paste "$tmp/on-disk" "$tmp/checked-out" "$tmp/converted" | sed -n 's/^\([0-9a-f]*\)'"$tab\\1$tab//p" |
    configured update-index --assume-unchanged --stdin
}

# The agent's index knows nothing of a large file that it has not staged, so `git add` would read and compress the file
# at each checkpoint. Such a file gets a lasting index of its own, named for all that decides how git converts it.
stage_large_file() {
  entry=$(configured --literal-pathspecs ls-files -s -- "$1")
  name=$({ echo "$prefix$1 $entry"; configured config --list; configured check-attr -a -- "$1"; } | git hash-object --stdin)
  entry=$(
    export GIT_INDEX_FILE="$own/large-$name"
    [ -f "$GIT_INDEX_FILE" ] || [ -z "$entry" ] || printf '%s\n' "$entry" | configured update-index --index-info
    configured update-index --add --info-only -- "$1" && configured ls-files -s
  ) || return 0
  id=${entry#* }
  # If the object is not stored yet, leave the file to `git add`, which stores it.
  git cat-file -e "${id%% *}" || return 0
  printf '%s\n' "$entry" | configured update-index --index-info
  configured update-index --assume-unchanged -- "$1"
}

stage_large_files() {
  configured ls-files -moz --exclude-standard >"$tmp/changed" 2>/dev/null && [ -s "$tmp/changed" ] || return 0
  # shellcheck disable=SC2016,SC2020 # The inner shell expands these, and `tr` swaps two characters.
  tr '\0\n' '\n\0' <"$tmp/changed" | sed 's|^|./|' | tr '\0\n' '\n\0' |
    xargs -0 sh -c 'find "$@" -prune -type f -size "+$0c" ! -path "*
*"' "$large_file_bytes" >"$tmp/large" 2>/dev/null || true
  while IFS= read -r path; do stage_large_file "${path#./}" </dev/null 2>/dev/null; done <"$tmp/large"
}

# Prints a tree that has the given one under the submodule's path.
under_prefix() (
  export GIT_INDEX_FILE="$tmp/prefixed"; rm -f "$GIT_INDEX_FILE"
  git -c core.sparseCheckout=false -c core.hooksPath=/dev/null -c core.fsmonitor=false read-tree -i --prefix="$prefix" "$1"
  git -c core.hooksPath=/dev/null -c core.fsmonitor=false write-tree
)

# Prints the commit for the parent to name, if there is one. The worker does not get a submodule's commits, so that must
# be one that the submodule's remote has. Whatever goes beyond it, committed or not, is listed as the submodule's edits.
stage_submodule() (
  pinned=$(pinned_commit "$1")
  prefix=$prefix$1/
  [ -n "$pinned" ] || printf '%s\n' "${prefix%/}" >>"$findings/added-submodules"
  head=$(inner "$1" rev-parse -q --verify HEAD) || exit 0
  use_repository "$(inner "$1" rev-parse --absolute-git-dir)" "$PWD/$1"
  if [ "$head" = "$pinned" ] && [ -z "$(configured status --porcelain -unormal --ignore-submodules=none)" ]; then exit 0; fi
  fetched=$(cut -c 1-40 "$GIT_DIR/FETCH_HEAD" 2>/dev/null | grep -x '[0-9a-f]*' || true)
  # shellcheck disable=SC2086 # Both are lists of commit ids, which may be empty.
  git rev-list --ignore-missing --topo-order --boundary "$head" --not --remotes $pinned $fetched >"$tmp/unpublished"
  if [ -s "$tmp/unpublished" ]; then published=$(sed -n 's/^-//p' "$tmp/unpublished" | head -n 1); else published=$head; fi
  base=${published:-$empty_tree}
  tree=$(stage)
  before=$(under_prefix "$base")
  after=$(under_prefix "$tree")
  configured diff-tree -r --ignore-submodules=none "$before" "$after" >"$tmp/edits"
  cat "$tmp/edits" >>"$findings/edits"
  { old_side <"$tmp/edits"; new_side <"$tmp/edits"; } | sed -n 's/^1[02]0[0-7]* \([0-9a-f]*\).*/\1/p' |
    git pack-objects --quiet --stdout | GIT_DIR=$own GIT_ALTERNATE_OBJECT_DIRECTORIES='' git unpack-objects -q
  echo "$published"
)

# Arguments: a repository, and its working tree. Call this in a subshell.
use_repository() {
  unset GIT_INDEX_FILE GIT_OBJECT_DIRECTORY GIT_ALTERNATE_OBJECT_DIRECTORIES
  export GIT_DIR="$1" GIT_WORK_TREE="$2"
  cd "$2" || exit
  tmp=$(mktemp -d "$findings/tmp.XXXXXX")
  index=$(git rev-parse --git-path index)
  objects=$(git rev-parse --git-path objects)
  # The copy keeps the index's time, by which git finds files that changed in the second that it was written.
  [ ! -f "$index" ] || cp -p "$index" "$tmp/index"
  export GIT_INDEX_FILE="$tmp/index" GIT_OBJECT_DIRECTORY="$own/objects" GIT_ALTERNATE_OBJECT_DIRECTORIES="$objects"
}

# Prints the staged tree of the repository in use.
stage() {
  open_nested_repositories
  skip_untouched_files
  is_sparse=$(configured config --bool core.sparseCheckout || true)
  [ "$is_sparse" = true ] || stage_large_files
  set --
  [ ! -f "$tmp/pathspecs" ] || set -- --pathspec-from-file="$tmp/pathspecs"
  # Exit code 1 means that some files could not be added, and the rest were.
  errors=$(configured add --all --ignore-errors "$@" 2>&1) || [ $? = 1 ] || { printf '%s\n' "$errors" >&2; exit 1; }
  [ ! -f "$tmp/placeholders" ] || configured update-index -z --force-remove --stdin <"$tmp/placeholders"
  if [ "$is_sparse" = true ]; then
    configured ls-files -moz --exclude-standard 2>/dev/null | tr '\0' '\n' | grep -v '/$' | while IFS= read -r path; do
      printf '%s\n' "$prefix$path"
    done >>"$findings/outside"
  fi
  list_gitlinks >"$tmp/gitlinks"
  while IFS= read -r path; do
    [ -e "./$path/.git" ] || continue
    published=$(stage_submodule "$path" </dev/null)
    [ -z "$published" ] || configured update-index --cacheinfo 160000 "$published" "$path"
  done <"$tmp/gitlinks"
  configured write-tree
}

clear_findings() {
  [ -d "$findings" ] || mkdir "$findings"
  for name in left-out added-submodules outside edits; do : >"$findings/$name"; done
}

# Prints the staged tree. Arguments: the base commit, and `agent` or `own` for whose index and rules to use.
stage_workspace() (
  rm -rf "$findings"
  clear_findings
  base=${1:-$empty_tree} prefix=
  if [ "$2" = agent ]; then
    use_repository "$workspace/.git" "$workspace"
  else
    use_repository "$own" "$workspace"
    git read-tree --reset "$base"
  fi
  stage
  rm -rf "$findings"/tmp.*
)

# Prints whose index and rules to use. The agent may have removed or broken its repository.
choose_repository() { if agent ls-files -- .berth-none >/dev/null 2>&1; then echo agent; else echo own; fi; }

# Sets `staged`. If git fails on the agent's repository, as it does when a required filter fails, Berth's is used.
stage_or_fall_back() {
  set +e; staged=$(set -e; stage_workspace "$1" "$(choose_repository)"); code=$?; set -e
  # An id of another length is from a repository that the agent has made with SHA-256.
  if [ "$code" != 0 ] || [ ${#staged} != 40 ]; then staged=$(stage_workspace "$1" own); fi
}
