import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { asRecord, attempt, parseUntrustedJson } from '../../../services/contract/index.ts';
import { isUnavailable } from '../../../services/store/db/database.ts';
import type { DiskSetup } from '../../codex/run-state.ts';
import { SandboxDisk } from '../../disk/sandbox-disk.ts';
import { diskLimitBytes } from '../../disk/save-layer.ts';
import { git, gitLines } from '../../git/host/git.ts';
import { sandboxFolders } from '../../relay/protocol.ts';
import { type Channel, ChannelClosedError } from '../../sandbox/channel.ts';
import type { Provisioning } from '../provisioning.ts';
import { report } from '../provisioning.ts';
import type { Secret } from './recipe.ts';
import setupChanges from './setup-changes.sh';
import { formsInFiles } from './withhold-secrets.ts';

export const setupExportsFile = `${sandboxFolders.state}/setup-exports.json`;
export const setupPathsFile = `${sandboxFolders.state}/setup-paths`;
const maxNamedFiles = 2000;
const maxEnteredFolders = 10;

/** Lockfiles, and the manifests of projects that keep none. */
export const dependencyFile =
  /(^|[\t/])([^/]*\.lock(b|file)?|[^/]*-lock\.(json|yaml)|packages\.lock\.json|npm-shrinkwrap\.json|package\.json|go\.(mod|sum)|(requirements|constraints)[^/]*\.txt|requirements\/[^/]*\.txt|pyproject\.toml|setup\.(py|cfg)|environment\.ya?ml|Cargo\.toml|Gemfile|composer\.json|pom\.xml|build\.gradle(\.kts)?|libs\.versions\.toml|Package\.resolved|\.tool-versions|\.nvmrc|\.python-version)"?$/;

/** A commit's dependency files, as lines of `git ls-tree`, which change with a file's path or content. */
export async function listDependencyFiles(gitDir: string, commit: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of gitLines(gitDir, ['ls-tree', '-r', commit])) if (dependencyFile.test(line)) lines.push(line);
  return lines;
}

/** The files that a script names, such as an installer that it runs, as lines of `git ls-tree`. */
export async function listNamedFiles(gitDir: string, commit: string, script: string): Promise<string> {
  const words = [...(script.match(/[\w./@+-]+/g) ?? []), ...(/\bmake\b/.test(script) ? ['Makefile'] : [])];
  const named = words.map((word) => word.replace(/^(PWD|\/workspace|\/workspaces\/[^/]+)?\//, ''));
  const entered = [...script.matchAll(/\bcd ['"]?(?:\/workspace\/)?([\w.@+-][\w./@+-]*)/g)].slice(0, maxEnteredFolders);
  const paths = ['.', ...entered.map(([, folder = '']) => folder)]
    .flatMap((folder) => named.map((path) => posix.join(folder, path)))
    .filter((path) => !/^(\/|\.\.?(\/|$))|\/$/.test(path) && path.length < 500);
  if (paths.length === 0) return '';
  const listing = await git(gitDir, ['ls-tree', commit, '--', ...[...new Set(paths)].slice(0, maxNamedFiles)]);
  // A folder's id changes with any file in it, which would make almost every commit a miss.
  return listing.replace(/^\d+ tree .*\n?/gm, '');
}

/** The file is in a sandbox, where anything may have been done to it. */
export function parseExports(json: string): Record<string, string> {
  const isSound = (entry: [string, unknown]): entry is [string, string] =>
    /^[A-Za-z_]\w*$/.test(entry[0]) && typeof entry[1] === 'string';
  return Object.fromEntries(Object.entries(attempt(() => asRecord(parseUntrustedJson(json)), {})).filter(isSound));
}

/** Looks through the pieces of a layer. Each begins with a byte that is not content, and a file can span several. */
function secretFinder(secrets: Secret[]): { inspect: (piece: Buffer) => void; found: () => string | undefined } {
  const forms = secrets.flatMap(({ name, value }) =>
    formsInFiles(value).map((form) => ({ name, bytes: Buffer.from(form) })),
  );
  const overlap = Math.max(0, ...forms.map(({ bytes }) => bytes.length));
  let seen: Buffer = Buffer.alloc(0);
  let name: string | undefined;
  const inspect = (piece: Buffer): void => {
    if (overlap === 0 || name) return;
    seen = Buffer.concat([seen.subarray(-overlap), piece.subarray(1)]);
    name = forms.find(({ bytes }) => seen.includes(bytes))?.name;
  };
  return { inspect, found: () => name };
}

/**
 * Stores what a setup has made as a layer of its own, without the checkout, so that it suits other commits too. With a
 * `cacheKey`, other tasks may start on it. Returns its id, or null if the task's first layer must hold all of that.
 */
export async function saveSetupLayer(
  context: Provisioning,
  channel: Channel,
  { setup, secrets, cacheKey }: { setup: DiskSetup; secrets: Secret[]; cacheKey: string | undefined },
): Promise<string | null> {
  const { sql, writer, calledOff: signal } = context;
  const id = randomUUID();
  const limitBytes = diskLimitBytes(context);
  const { inspect, found } = secretFinder(secrets);
  const warn = (cause: string): void => {
    if (cacheKey) report(context, { level: 'warn', message: `The setup was not cached, because ${cause}.` });
  };
  try {
    await channel.run(setupChanges, ['list_setup_changes'], { signal });
    const command = { from: null, to: id, keep: [], onlyListedIn: setupPathsFile };
    const saved = await writer.retryWhileUnavailable(() =>
      new SandboxDisk(sql, channel, signal).save(command, { limitBytes, inspect }),
    );
    if (found()) warn(`it left the value of ${found()} in a file or a variable`);
    const layer = { ...saved, id, parentId: null, checkpointId: null, isExact: true, limitBytes };
    await writer.write((step) => {
      step.layer = { ...layer, setup: JSON.stringify(setup), cacheKey: found() ? undefined : cacheKey };
    });
    return id;
  } catch (error) {
    if (signal.aborted || !(error instanceof Error) || error instanceof ChannelClosedError || isUnavailable(error))
      throw error;
    warn(`its files could not be stored: ${error.message.slice(0, 300)}`);
    return null;
  } finally {
    await channel.run(setupChanges, ['forget_setup_changes'], { signal }).catch(() => {});
  }
}
