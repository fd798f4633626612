// Shell scripts with which the worker makes a sandbox ready.
import { codexHome, sandboxFolders, variablesFile } from '../relay/protocol.ts';

import { submoduleList } from '../workspace/scripts.ts';

const { workspace, home, state } = sandboxFolders;
const folder = `${state}/setup`;

export const certificatesFile = `${state}/certificates.pem`;
export const configFile = `${codexHome}/config.toml`;

/** Sourced, so that its exports can be read afterwards. The traps note each line, up to the one that ends it. */
const underBash = `exec 9>${folder}/lines
trap '[[ \${BASH_SOURCE[0]} != ${folder}/script || $BASH_COMMAND == "$berth_last" ]] || echo $LINENO >&9; berth_last=$BASH_COMMAND' DEBUG
trap '[[ $- != *e* ]] || { echo $LINENO >&9; exec 9>/dev/null; }' ERR
set -ET -o pipefail`;

/** Input: the script, as a file's content. */
export const writeScript = `set -e; rm -rf ${folder}; mkdir -p ${folder}; cat >${folder}/script`;

/**
 * Input: export commands, which are kept off the disk since they hold secrets. Output: all that the script prints.
 * It goes by way of a file, so that a server which the script leaves running does not hold the stream open.
 */
export const runUserScript = `eval "$(cat)"
unset BERTH_CODEX
cd ${workspace}
: >${folder}/output
exec 3<${folder}/output
shell=sh prologue=
if command -v bash >/dev/null; then shell=bash prologue=$1; fi
$shell -c "env -0 >${folder}/before; trap 'env -0 >${folder}/after' EXIT
$prologue
set -e; . ${folder}/script; env -0 >${folder}/after" >>${folder}/output 2>&1 </dev/null 3<&- &
child=$!
while kill -0 $child 2>/dev/null; do cat <&3; sleep 0.05; done
wait $child
echo $? >${folder}/code
cat <&3`;
export const runUserScriptArguments: string[] = [underBash];

/** Output: the exit code, the last line run, and the variables before and after, with NUL twice between these. */
export const readOutcome = `cd ${folder}
cat code; tail -n 1 lines 2>/dev/null; printf '\\0\\0'; cat before; printf '\\0'; cat after 2>/dev/null
rm -f before after script; : >output`;

/** Output: a tar file of the home folder, and of all in the workspace that the repository does not track. */
export const packSetup = `set -e
{
  echo ${home.slice(1)}
  {
    GIT_DIR=${state}/own.git GIT_WORK_TREE=${workspace} git -C ${workspace} ls-files -o --directory -z
    [ ! -f ${submoduleList} ] || while IFS= read -r path; do
      git -C "${workspace}/$path" ls-files -o --directory -z | tr '\\0' '\\n' | while IFS= read -r name; do printf '%s\\n' "$path/$name"; done
    done <${submoduleList}
  } | tr '\\0' '\\n' | sed 's|\\\\|\\\\\\\\|g; s|^|${workspace.slice(1)}/|'
} | tar -C / -cf - -T -`;

/** Input: that tar file. */
export const unpackSetup = `tar -C / -xf -`;

/** For a sandbox whose unpacking went wrong, and a spare that holds the wrong things. */
export const clearSandbox = `chmod -R u+rwX ${workspace} ${home}; rm -rf ${state}/own.git
find ${workspace} ${home} -mindepth 1 -maxdepth 1 -exec rm -rf {} +`;

export const removeAgentRepository = `rm -rf ${workspace}/.git`;

/** Setup may have made files that the agent has since deleted. */
export const removeUnsavedFiles = `cd ${workspace} && GIT_DIR=${state}/own.git GIT_WORK_TREE=${workspace} git clean -fdq`;

/** Input: the agent's variables, as export commands. */
export const writeVariables = `cat >${variablesFile}`;
