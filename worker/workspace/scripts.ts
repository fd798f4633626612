// Shell scripts that the worker runs inside a sandbox. They use Berth's own repository, config and indexes, so that
// nothing the agent does to its `.git` can change what a snapshot holds. Paths pass between git commands in git's
// quoted form, one to a line.
import { codexHome, sandboxFolders } from '../relay/protocol.ts';
import { emptyTree } from './git.ts';
import { lfsConfigFile } from './lfs/scripts.ts';

const { workspace, state } = sandboxFolders;
const own = `${state}/own.git`;
/** The path of each submodule that is checked out, one a line. */
export const submoduleList = `${state}/submodules`;
const includeLfs = `printf '[include]\\n\\tpath = ${lfsConfigFile}\\n'`;
const mostPathsByName = 50;
const emptyBlob = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';

const preamble = `set -e
export GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=/dev/null HOME=/nonexistent XDG_CONFIG_HOME=/nonexistent LC_ALL=C
export GIT_AUTHOR_NAME=Berth GIT_AUTHOR_EMAIL=berth@localhost GIT_COMMITTER_NAME=Berth GIT_COMMITTER_EMAIL=berth@localhost
export GIT_DIR=${own} GIT_WORK_TREE=${workspace}
cd ${workspace}
agent() { GIT_DIR=${workspace}/.git git -c core.fsmonitor=false -c core.hooksPath=/dev/null -c core.quotePath=true "$@"; }
# For a subshell. Berth keeps an index of its own for a submodule too.
enter() {
  id=$(printf %s "$1" | git hash-object --stdin)
  export GIT_DIR=${workspace}/.git/modules/$id GIT_WORK_TREE="${workspace}/$1" GIT_INDEX_FILE=${own}/index-$id
}
`;

/** Arguments: the shallow commits. The history lives in Berth's repository, and the agent's borrows from it. */
export const createOwnRepository = `${preamble}
git init --quiet --template=
${includeLfs} >>${own}/config
rm -f ${submoduleList}
[ -z "$1" ] || printf %s "$1" >${own}/shallow`;

/** Input: a pack. */
export const receivePack = `${preamble}
git index-pack --stdin >/dev/null`;

const borrowHistory = `mkdir -p .git/objects/info .git/objects/pack .git/refs/heads .git/refs/tags .git/hooks .git/info
echo ${own}/objects >.git/objects/info/alternates`;

/** Arguments: the commit, the branch and the origin, any of them empty. Input: `packed-refs`. */
export const checkOut = `${preamble}
agent init --quiet --template=
${borrowHistory}
cat >.git/packed-refs
[ ! -f ${own}/shallow ] || cp ${own}/shallow .git/
printf '[user]\\n\\tname = Codex\\n\\temail = codex@localhost\\n' >>.git/config
[ ! -f ${lfsConfigFile} ] || ${includeLfs} >>.git/config
[ -z "$3" ] || agent remote add -- origin "$3"
if [ -n "$2" ]; then agent symbolic-ref HEAD "refs/heads/$2"; else echo "$1" >.git/HEAD; fi
[ -n "$1" ] || exit 0
agent update-ref HEAD "$1"
agent read-tree --reset -u "$1"
cp -p .git/index ${own}/index`;

/** For a checkout that is over a second old. Git then trusts the index for every file. */
export const settleIndex = `${preamble}
agent update-index -q --refresh --force-write-index
cp -p .git/index ${own}/index`;

/** Arguments: the commit that is checked out, and the commit and branch to take its place. Input: a pack. */
export const moveCheckout = `${preamble}
git index-pack --stdin >/dev/null
rm -rf .git/logs .git/refs/heads/*
if [ -n "$3" ]; then echo "ref: refs/heads/$3"; else echo "$2"; fi >.git/HEAD
agent update-ref HEAD "$2"
# The first way reads no other tree, but tries each path on every file. The second leaves alone what is the same, and
# refuses to write over what a cached setup made.
paths=$(agent diff-tree -r --name-only "$1" "$2" | head -n ${mostPathsByName + 1})
{ [ -n "$paths" ] && [ "$(printf '%s\\n' "$paths" | wc -l)" -le ${mostPathsByName} ] &&
  printf '%s\\n' "$paths" | agent --literal-pathspecs restore --source="$2" -SW --pathspec-from-file=- 2>/dev/null; } ||
  agent read-tree -m -u "$1" "$2" 2>/dev/null || agent read-tree --reset -u "$2"
cp -p .git/index ${own}/index`;

/** Arguments: the commit for `HEAD`, and one that holds the working tree. Input: a pack. */
export const layLocalChanges = `${preamble}
git index-pack --stdin --strict >/dev/null
git read-tree --reset -u "$2"
agent update-ref HEAD "$1"
agent read-tree "$1"
# A snapshot holds an ignored file only while the agent's index does.
git ls-files -z --cached --ignored --exclude-standard | agent update-index -z --add --stdin
agent update-index -q --refresh || true`;

/** Input: `packed-refs`. */
export const replaceRefs = `set -e; cd ${workspace}/.git; cat >new-refs; mv -f new-refs packed-refs`;

/** Arguments: a snapshot's three commits. Input: a pack of them, without their parents. */
export const restoreSnapshot = `${preamble}
git index-pack --stdin >/dev/null
if [ -n "$(git ls-tree "$3")" ]; then
  ${borrowHistory}
  # This comes first, since it has the task's new LFS objects.
  (cd .git && GIT_WORK_TREE=$PWD GIT_INDEX_FILE=${own}/git-index git read-tree --reset -u "$3")
fi
git read-tree --reset -u "$1"
[ -f .git/HEAD ] || exit 0
git ls-tree -r "$2" | sed 's|^\\([0-7]*\\) [a-z]* \\([0-9a-f]*\\)\t\\("\\{0,1\\}\\)\\([0-3]\\)/|\\1 \\2 \\4\t\\3|' |
  agent update-index --index-info || true`;

/** Arguments: the new base's commit and branch, and the merged snapshot. */
export const followBase = `${preamble}
[ -f .git/HEAD ] || exit 0
agent update-ref "refs/remotes/origin/$2" "$1"
if ! agent rev-parse -q --verify HEAD || agent merge-base --is-ancestor HEAD "$1"; then
  agent update-ref HEAD "$1"
  agent read-tree "$1"
else
  echo "$1" >.git/MERGE_HEAD
  echo "Merge origin/$2" >.git/MERGE_MSG
  agent read-tree "$3"
fi`;

/**
 * Arguments: a submodule's path, commit, parent's path, name and address. Its repository is inside the agent's, so a
 * snapshot holds it, and `refs/berth/work` there is its working tree.
 */
export const placeSubmodule = `${preamble}
[ -d "./$1" ] || exit 0
(unset GIT_DIR GIT_WORK_TREE; git -C "./$3" config -- "submodule.$4.url" "$5") || true
enter "$1"
[ ! -f $GIT_DIR/berth-gone ] || exit 0
mkdir -p $GIT_DIR/objects/info $GIT_DIR/refs
cd "./$1"
echo "gitdir: $GIT_DIR" >.git
agent() (unset GIT_INDEX_FILE; git "$@")
if [ ! -f $GIT_DIR/HEAD ]; then
  git init --quiet --template=
  echo ${own}/objects >$GIT_DIR/objects/info/alternates
  { printf '[user]\\n\\tname = Codex\\n\\temail = codex@localhost\\n'; ${includeLfs}; } >>$GIT_DIR/config
  git remote add -- origin "$5"
fi
start() { echo "$1" >$GIT_DIR/HEAD; git read-tree --reset -u "$1"; cp -p $GIT_INDEX_FILE $GIT_DIR/index; }
if git read-tree --reset -u refs/berth/work 2>/dev/null; then
  agent update-index -q --refresh || true
  [ "$(git rev-parse refs/berth/base)" = "$2" ] || agent checkout --quiet --merge --detach "$2" || start "$2"
else
  start "$2"
fi
git update-ref refs/berth/base "$2"
printf '%s\\n' "$1" >>${submoduleList}`;

/**
 * Arguments: the last snapshot's three commits, any of them empty, and whether to save the agent's repository.
 * Output: the three new commits, then every object that the agent's refs and reflogs name, then warnings.
 */
export const takeSnapshot = `${preamble}
rm -f ${own}/*.lock
commit() {
  if [ -n "$2" ] && [ "$1" = "$(git rev-parse "$2^{tree}")" ]; then echo "$2"; else git commit-tree -m Snapshot \${2:+-p "$2"} "$1"; fi
}
# "git add" takes a path that is in the index as tracked, whether it is ignored or inside a nested repository.
track() { sed 's|^|100644 ${emptyBlob}\t|' | git update-index --add --replace --index-info; }

[ ! -f ${submoduleList} ] || while IFS= read -r path; do (
  enter "$path"
  if [ ! -e "./$path/.git" ]; then touch $GIT_DIR/berth-gone; exit; fi
  rm -f $GIT_DIR/berth-gone
  cd "./$path" && git add --all && git update-ref refs/berth/work "$(git write-tree)"
) >/dev/null 2>&1 </dev/null || unsaved="$unsaved the submodule $path"; done <${submoduleList}

if forced=$(agent ls-files -ci --exclude-per-directory=.gitignore 2>/dev/null); then
  git ls-files -ci --exclude-standard | git update-index --force-remove --stdin
  [ -z "$forced" ] || printf '%s\\n' "$forced" | track
fi
for depth in 1 2 3 4 5 6 7 8; do
  nested=$(git ls-files -o --exclude-standard | sed -n 's|/\\("\\{0,1\\}\\)$|/.berth-nested\\1|p')
  [ -n "$nested" ] || break
  printf '%s\\n' "$nested" | track
done
# Exit code 1 means that some files could not be read, and the rest were added.
warnings=$(git -c core.safecrlf=false add --all --ignore-errors 2>&1) || [ $? = 1 ] || { echo "$warnings" >&2; exit 1; }
tree=$(git write-tree)
commit "$tree" "$1"

if [ "$4" = yes ] && [ -d .git ]; then
  # A tree cannot hold a conflict, so each of the index's stages gets a folder.
  agent ls-files --stage >${own}/staged
  rm -f ${own}/staged-index
  sed 's|^\\([0-7]* [0-9a-f]*\\) \\([0-3]\\)\t\\("\\{0,1\\}\\)|\\1 0\t\\3\\2/|' ${own}/staged |
    GIT_INDEX_FILE=${own}/staged-index git update-index --index-info
  tree=$(GIT_INDEX_FILE=${own}/staged-index git write-tree --missing-ok)
  commit "$tree" "$2"
  tree=$(
    cd .git && export GIT_WORK_TREE=$PWD GIT_INDEX_FILE=${own}/git-index &&
      git add --all --force -- . ':!objects' ':!index' ':!sharedindex.*' ':!*.lock' && git write-tree
  )
  commit "$tree" "$3"
  agent for-each-ref --format='%(objectname)'
  agent rev-list --no-walk --all --reflog
  cat .git/MERGE_HEAD .git/ORIG_HEAD .git/CHERRY_PICK_HEAD .git/REVERT_HEAD .git/REBASE_HEAD 2>/dev/null || true
else
  commit ${emptyTree} "$2"
  commit ${emptyTree} "$3"
fi
printf '\\n%s' "$warnings$unsaved" | head -c 2000`;

/** Input: an object a line, followed by " ^" if the worker has it. Output: a thin pack. */
export const sendPack = `${preamble}
[ ! -d .git/objects ] || export GIT_ALTERNATE_OBJECT_DIRECTORIES=${workspace}/.git/objects
git cat-file --batch-check='%(rest)%(objectname)' | grep -v ' missing$' |
  git pack-objects --quiet --revs --thin --delta-base-offset --stdout`;

/** Output: each rollout's size and path. */
export const listRollouts = `cd ${codexHome} && [ -d sessions ] || exit 0
find sessions -type f -name '*.jsonl' -exec wc -c {} +`;

/** Arguments: a rollout's path, and the first byte wanted, from 1. */
export const readRollout = `cd ${codexHome} && tail -c "+$2" "$1"`;

/** Arguments: a rollout's path. Input: its content. */
export const writeRollout = `set -e; mkdir -p "${codexHome}/\${1%/*}"; cat >"${codexHome}/$1"`;

/** Arguments: a path. Input: its content. Codex may be reading what an earlier worker put there. */
export const writeAttachment = `set -e; mkdir -p "\${1%/*}"; cat >"$1.part"; mv -f "$1.part" "$1"`;

/** Output: the kibibytes that the sandbox's folders use, one a line, then the disk's own figures. */
export const measureDisk = `du -skx ${Object.values(sandboxFolders).join(' ')} 2>/dev/null; df -Pk ${state} | tail -n 1`;
