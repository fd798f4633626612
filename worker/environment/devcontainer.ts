import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { asRecord, asText, imageName, limits, variableProblem } from '../../services/contract/index.ts';
import { sandboxFolders } from '../relay/protocol.ts';
import { git } from '../workspace/git.ts';
import { quote } from './quote.ts';

/** All that Berth takes from a repository's `devcontainer.json`. It can grant no mount, privilege or network. */
export interface Devcontainer {
  image: string | null;
  variables: Record<string, string>;
  setup: string;
  /** What the timeline should say about the file. */
  remark: string;
}

const paths = ['.devcontainer/devcontainer.json', '.devcontainer.json'];
const createCommands = ['onCreateCommand', 'updateContentCommand', 'postCreateCommand'];
const harmless = ['name', '$schema'];
const nothing = { image: null, variables: {}, setup: '' };

function scalar(value: unknown): string {
  return typeof value === 'object' ? '' : String(value);
}

/** The worker's own variables are not a repository's to read, so `localEnv` gives only its default. */
function substitute(text: string): string {
  return text
    .replace(/\$\{(?:localEnv|env):[^:}]{1,200}(?::([^}]{0,4096}))?\}/g, '$1')
    .replace(/\$\{(?:container|local)WorkspaceFolder\}/g, sandboxFolders.workspace)
    .replace(/\$\{(?:container|local)WorkspaceFolderBasename\}/g, sandboxFolders.workspace.slice(1));
}

/** A command is a line for a shell, a program with its arguments, or several of those by name. */
function commandsOf(given: unknown, named = true): string[] {
  if (typeof given === 'string') return [`sh -c ${quote(substitute(given))}`];
  if (Array.isArray(given)) return [given.map((word) => quote(substitute(scalar(word)))).join(' ')];
  return named ? Object.values(asRecord(given)).flatMap((each) => commandsOf(each, false)) : [];
}

export function readDevcontainer(path: string, text: string): Devcontainer {
  const errors: ParseError[] = [];
  const source = text.replace(/^\ufeff/, '');
  let file: Record<string, unknown>;
  try {
    file = asRecord(parse(source, errors, { allowTrailingComma: true, allowEmptyContent: true }));
  } catch {
    return { ...nothing, remark: `${path} was not used: it is nested too deeply.` };
  }
  const [error] = errors;
  if (error) {
    const line = source.slice(0, error.offset).split('\n').length;
    const cause = printParseErrorCode(error.error).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return { ...nothing, remark: `${path} was not used: line ${line} is not JSON (${cause.trim()}).` };
  }
  const image = imageName.test(asText(file.image).trim()) ? asText(file.image).trim() : null;
  const given = Object.entries(asRecord(file.containerEnv)).map(([name, value]): [string, string] => [
    name,
    substitute(scalar(value)),
  ]);
  // `containerEnv:` is not defined here by the specification, and a PATH with it left in would find no program.
  const refused = given.filter(([name, value]) => variableProblem(name, value) || value.includes('${containerEnv:'));
  const used = [...(image ? ['image'] : []), 'containerEnv', ...createCommands].filter((key) =>
    Object.hasOwn(file, key),
  );
  const ignored = [
    ...Object.keys(file).filter((key) => !used.includes(key) && !harmless.includes(key)),
    ...refused.map(([name]) => `containerEnv.${name}`),
  ];
  const remark = `From ${path}, Berth used ${used.join(', ') || 'nothing'}.${ignored.length > 0 ? ` It ignored ${ignored.join(', ').slice(0, 2000)}.` : ''}`;
  const setup = createCommands
    .flatMap((key) => commandsOf(file[key]))
    .join('\n')
    .replaceAll('\0', '');
  return { image, variables: Object.fromEntries(given.filter((entry) => !refused.includes(entry))), setup, remark };
}

export async function findDevcontainer(gitDir: string, commit: string): Promise<Devcontainer | null> {
  const rows = (await git(gitDir, ['ls-tree', '--long', commit, '--', ...paths]))
    .split('\n')
    .map((row) => row.split(/\s+/));
  const [mode, , id, bytes, path] = paths.flatMap((wanted) => rows.filter((row) => row[4] === wanted))[0] ?? [];
  if (!id || !path) return null;
  if (!mode?.startsWith('100')) return { ...nothing, remark: `${path} was not used: it is not a plain file.` };
  if (Number(bytes) > limits.scriptCharacters)
    return { ...nothing, remark: `${path} was not used: it is over ${limits.scriptCharacters} bytes.` };
  return readDevcontainer(path, await git(gitDir, ['cat-file', 'blob', id]));
}
