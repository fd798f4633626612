#!/bin/sh
# Moves history into and out of a sandbox, and checks it out. The first argument names the function to run.
# shellcheck source=preamble.sh
. ./preamble.sh

# This file exists only for a repository that uses LFS.
lfs_config=$state/lfs/config
most_paths_by_name=50

lfs_settings() { printf '[include]\n\tpath = %s\n' "$lfs_config"; }
user_settings() { printf '[user]\n\tname = Codex\n\temail = codex@localhost\n'; }

# The history lives in Berth's repository, and the agent's repository borrows its objects from there.
borrow_history() {
  mkdir -p .git/objects/info .git/objects/pack .git/refs/heads .git/refs/tags .git/hooks .git/info
  echo "$own/objects" >.git/objects/info/alternates
}

# Arguments: the shallow commits, and whether the input is a pack.
create_own_repository() {
  git init --quiet --template=
  lfs_settings >>"$own/config"
  rm -f "$submodule_list"
  [ -z "$1" ] || printf %s "$1" >"$own/shallow"
  [ "$2" = no ] || receive_pack
}

receive_pack() { git index-pack --stdin "$@" >/dev/null; }

# Input: one object to a line, followed by " ^" if the worker has it. Output: a thin pack. The agent's own packs may
# hold a large file as a delta, which the worker could only open in memory, so none of their deltas is reused.
send_pack() {
  [ ! -d .git/objects ] || export GIT_ALTERNATE_OBJECT_DIRECTORIES="$workspace/.git/objects"
  git cat-file --batch-check='%(rest)%(objectname)' | grep -v ' missing$' |
    git -c pack.compression=-1 pack-objects --quiet --revs --thin --no-reuse-delta --delta-base-offset --stdout
}

# Larger objects stay as they are, since in a pack they would be stored a second time.
pack_loose_objects() {
  (cd "$own/objects" && find ./?? -type f -name '[0-9a-f]*' -size -128) | tr -d ./ |
    git pack-objects --quiet --window=0 --non-empty "$own/objects/pack/pack" >/dev/null
  git prune-packed --quiet
}

# Has git reach the origin through the gateway, which holds the credential. The remote keeps its real address, for the
# tools that read it. Git runs the alias with the remote's name and address, and the gateway knows an address by its hash.
# If someone gives the remote another address, git's own helper takes it.
gateway_settings() {
  printf '[remote "origin"]\n\tvcs = berth\n[alias]\n\tremote-berth = "!f() { %s; %s; }; f"\n' \
    "if [ \\\"\$(printf %s \\\"\$2\\\" | git hash-object --stdin)\\\" = $1 ]; then set -- \\\"\$1\\\" http://127.0.0.1:47001/git/$1; fi" \
    'exec git -c http.http://127.0.0.1:47001.proxy= remote-http \"$@\"'
}

# Arguments: a commit, and its branch if it has one.
name_head() { if [ -n "$2" ]; then echo "ref: refs/heads/$2"; else echo "$1"; fi >.git/HEAD; }

# Arguments: the commit, the branch and the origin, any of which may be empty. Input: `packed-refs`.
check_out() {
  agent init --quiet --template=
  borrow_history
  cat >.git/packed-refs
  [ ! -f "$own/shallow" ] || cp "$own/shallow" .git/
  user_settings >>.git/config
  [ ! -f "$lfs_config" ] || lfs_settings >>.git/config
  if [ -n "$3" ]; then
    agent remote add -- origin "$3"
    gateway_settings "$(printf %s "$3" | git hash-object --stdin)" >>.git/config
  fi
  name_head "$1" "$2"
  [ -n "$1" ] || return 0
  agent update-ref HEAD "$1"
  agent read-tree --reset -u "$1"
  cp -p .git/index "$own/index"
}

# Rewrites the index of a checkout that is over a second old. Git then trusts the index for every file.
settle_index() {
  agent update-index -q --refresh --force-write-index
  cp -p .git/index "$own/index"
}

# Whether a list of paths is short, and not empty.
are_few() (set -f; IFS='
'
  # shellcheck disable=SC2086 # The list is split into its lines.
  set -- $1; [ $# -gt 0 ] && [ $# -le "$most_paths_by_name" ]
)

# Arguments: the commit that is checked out, the commit and branch to take its place, and perhaps the new `packed-refs`.
# Input: a pack. The worker is still making that when this starts, so whatever does not need it comes first.
move_checkout() {
  rm -rf .git/logs .git/refs/heads/*
  name_head "$2" "$3"
  [ $# -lt 4 ] || printf %s "$4" >.git/packed-refs
  receive_pack
  agent update-ref HEAD "$2" &
  paths=$(agent diff-tree -r --name-only "$1" "$2")
  wait $!
  # `restore` reads only the changed trees, but matches each path against every file, so it suits a few paths.
  # `read-tree -m` leaves unchanged files alone, but refuses to overwrite what a cached setup made.
  { are_few "$paths" &&
    printf '%s\n' "$paths" | agent --literal-pathspecs restore --source="$2" -SW --pathspec-from-file=- 2>/dev/null; } ||
    agent read-tree -m -u "$1" "$2" 2>/dev/null || agent read-tree --reset -u "$2"
  cp -p .git/index "$own/index"
}

# Arguments: the commit for `HEAD`, and a commit that holds the working tree. Input: a pack.
add_local_changes() {
  receive_pack --strict
  # What setup changed stays, except in the files that the local changes touch too.
  old=$(git write-tree)
  git diff-tree -r --name-only --diff-filter=a --ignore-submodules "$old" "$2" | git checkout-index -f -u --stdin || true
  git update-index -q --refresh >/dev/null || true
  git read-tree -m -u "$old" "$2" 2>/dev/null || git read-tree --reset -u "$2"
  agent update-ref HEAD "$1"
  agent read-tree "$1"
  # A snapshot holds an ignored file only while the agent's index does.
  git ls-files -z --cached --ignored --exclude-standard | agent update-index -z --add --stdin
  agent update-index -q --refresh || true
}

# Arguments: a snapshot's three commits. Input: a pack of them, without their parents.
check_out_snapshot() {
  receive_pack
  if [ -n "$(git ls-tree "$3")" ]; then
    borrow_history
    # The agent's `.git` comes first, because it holds the task's new LFS objects.
    (cd .git && GIT_WORK_TREE=$PWD GIT_INDEX_FILE=$own/git-index git read-tree --reset -u "$3")
  fi
  git read-tree --reset -u "$1"
  [ -f .git/HEAD ] || return 0
  # Starting from Berth's index keeps the times of the files, so that git need not read them all again.
  cp -p "$own/index" .git/index
  agent read-tree --reset "$2:0" 2>/dev/null || agent read-tree --empty || true
  git ls-tree -r "$2" -- 1 2 3 |
    sed 's|^\([0-7]*\) [a-z]* \([0-9a-f]*\)'"$tab"'\("\{0,1\}\)\([0-3]\)/|\1 \2 \4'"$tab"'\3|' |
    agent update-index --index-info || true
  # Without its flags, the index of a sparse checkout would take every file outside it for deleted.
  [ ! -s .git/berth/index-flags ] || {
    sed -n 's/^[Ss] //p' .git/berth/index-flags | agent update-index --skip-worktree --stdin
    sed -n 's/^[sh] //p' .git/berth/index-flags | agent update-index --assume-unchanged --stdin
  } || true
}

# Argument: a commit of the working tree. Input: a pack of it. Files that are the same in it keep their times.
check_out_files() {
  receive_pack
  git update-index -q --refresh >/dev/null || true
  git read-tree --reset -u "$1"
}

with_agent_index() (unset GIT_INDEX_FILE; git "$@")

# Arguments: a submodule's path, commit, parent's path, name and address. Its repository is inside the agent's `.git`,
# so a snapshot holds it, and `refs/berth/work` there is its working tree.
place_submodule() {
  [ -d "./$1" ] || return 0
  (unset GIT_DIR GIT_WORK_TREE; git -C "./$3" config -- "submodule.$4.url" "$5") || true
  enter_submodule "$1"
  [ ! -f "$GIT_DIR/berth-gone" ] || return 0
  mkdir -p "$GIT_DIR/objects/info" "$GIT_DIR/refs"
  cd "./$1"
  echo "gitdir: $GIT_DIR" >.git
  if [ ! -f "$GIT_DIR/HEAD" ]; then
    git init --quiet --template=
    echo "$own/objects" >"$GIT_DIR/objects/info/alternates"
    { user_settings; lfs_settings; } >>"$GIT_DIR/config"
    git remote add -- origin "$5"
  fi
  if git read-tree --reset -u refs/berth/work 2>/dev/null; then
    with_agent_index update-index -q --refresh || true
    was=$(git rev-parse refs/berth/base)
    # Commits made here become plain edits, which move to the new commit. If they cannot, the submodule stays as it is.
    [ "$was" = "$2" ] || { with_agent_index update-ref --no-deref HEAD "$was" && with_agent_index reset --quiet &&
      with_agent_index checkout --quiet --merge --detach "$2"; } || true
  else
    echo "$2" >"$GIT_DIR/HEAD"
    git read-tree --reset -u "$2"
    cp -p "$GIT_INDEX_FILE" "$GIT_DIR/index"
  fi
  git update-ref refs/berth/base "$2"
  printf '%s\n' "$1" >>"$submodule_list"
}

"$@"
