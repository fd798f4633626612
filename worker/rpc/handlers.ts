import { type Duplex, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { CallRefusedError } from '../../services/bus/worker-calls.ts';
import { loadPayer } from '../../services/providers/model-source.ts';
import { connectAccount, createGitHubApp } from '../forge/apps/connect-account.ts';
import { listRepositories } from '../forge/apps/list-repositories.ts';
import { followQuestions } from '../forge/follow/questions.ts';
import { forkUnlessWritable } from '../forge/open/fork.ts';
import { openPullRequests } from '../forge/open/open-pull-requests.ts';
import { readPullRequest } from '../forge/pull-requests.ts';
import { pushCheckpoint } from '../git/host/push/push.ts';
import { listTaskCommits, storeBundle, storeCommitPatch } from '../git/host/read-commits.ts';
import { readDiffImage } from '../git/host/read-image.ts';
import { updateCheckpoint } from '../git/host/update.ts';
import type { Preparer } from '../provision/spares/prepare.ts';
import { gatewayPort } from '../relay/protocol.ts';
import type { Channel } from '../sandbox/channel.ts';
import type { WorkerDeps } from '../task/context.ts';
import { draftPush } from '../task/draft/draft-push.ts';
import type { TaskRun } from '../task/task-run.ts';
import type { Visit } from '../task/visits.ts';
import type { CallHandlers } from './call-server.ts';
import { probeNew } from './check-model.ts';
import { setupChecker } from './check-setup.ts';
import { listPorts, readFile, statFile, uploadFile } from './files.ts';
import { Catalogue, listChoices } from './model-choices.ts';
import { runCommand } from './run-command.ts';
import { readSettingsInEffect } from './settings-in-effect.ts';
import { Terminal } from './terminal.ts';

const asLine = (value: object): string => `${JSON.stringify(value)}\n`;

/** What a worker does for each call from the API. */
export function callHandlers(
  deps: WorkerDeps,
  findRun: (taskId: string) => TaskRun | undefined,
  preparer: Preparer,
): CallHandlers {
  const { version } = deps.settings;
  const terminals = new WeakMap<Channel, Terminal>();
  const catalogue = new Catalogue(deps.settings);
  const checkSetup = setupChecker(deps, catalogue);

  function visit(taskId: string): Visit {
    const begun = findRun(taskId)?.visit();
    if (begun) return begun;
    throw new CallRefusedError(503, 'sandbox_unreachable', "The task's sandbox has just gone, or moved. Try again.");
  }

  async function briefly<T>(taskId: string, job: (visit: Visit) => Promise<T>): Promise<T> {
    const begun = visit(taskId);
    return await job(begun).finally(begun.end);
  }

  async function saveIfAwake(taskId: string): Promise<void> {
    const begun = findRun(taskId)?.visit();
    const failure = await begun?.save().finally(begun.end);
    if (failure) throw new CallRefusedError(409, 'not_saved', failure);
  }

  function refuseWhilePlanning(taskId: string): void {
    const detail =
      'The agent is planning, and changes to files are undone until it has finished. Upload the file then.';
    if (findRun(taskId)?.isPlanning) throw new CallRefusedError(409, 'task_planning', detail);
  }

  function forAsLongAs(socket: Duplex, taskId: string): Visit {
    const begun = visit(taskId);
    socket.on('close', begun.end);
    return begun;
  }

  return {
    questions: {
      ...followQuestions(deps.sql, deps.mirrors.remotes),
      models: async ({ userId }) => listChoices(deps.models, catalogue, await loadPayer(deps.sql, userId)),
      probe: (provider) => probeNew(deps, catalogue, provider),
      branches: (source) =>
        deps.mirrors
          .of(source)
          .branches()
          .catch((error: Error) => {
            throw new CallRefusedError(422, 'repository_unreachable', error.message);
          }),
      prepare: async (draft) => {
        preparer.expect(draft);
        return null;
      },
      checks: ({ userId }) => checkSetup(userId),
      push: (push, { socket }) => pushCheckpoint(deps, push, () => socket.writable),
      draftPush: (wanted) => draftPush(deps, wanted),
      forkUnlessWritable: (source) => forkUnlessWritable(deps.mirrors.remotes, source),
      openPullRequests: (wanted) => openPullRequests(deps.sql, deps.mirrors.remotes, wanted),
      forgeRepositories: ({ userId }) => listRepositories(deps.sql, deps.mirrors.remotes, userId),
      connectAccount: (visit) => connectAccount(deps.sql, deps.settings.secretKey, visit),
      createGitHubApp: (visit) => createGitHubApp(deps.sql, deps.settings.secretKey, visit),
      readPullRequest: (wanted) => readPullRequest(deps.mirrors.remotes, wanted),
      commits: (wanted) => listTaskCommits(deps, wanted),
      diffImage: (wanted) => readDiffImage(deps, wanted),
      commitPatch: (wanted) => storeCommitPatch(deps, wanted),
      bundle: (wanted) => storeBundle(deps, wanted),
      saveEdits: async ({ taskId }) => {
        if (findRun(taskId)?.hasUnsavedEdits) await saveIfAwake(taskId);
        return null;
      },
      merge: async (params) => {
        await saveIfAwake(params.taskId);
        const merge = await updateCheckpoint(deps, params);
        // An update gives the sandbox up. A database in it must shut down first, and that can change the files.
        return merge && (await findRun(params.taskId)?.sleepIfBusy()) ? await updateCheckpoint(deps, params) : merge;
      },
      settings: ({ taskId }) => briefly(taskId, ({ channel }) => readSettingsInEffect(channel, version)),
      ready: ({ taskId }) => briefly(taskId, async () => true).catch(() => false),
      ports: ({ taskId }) => briefly(taskId, ({ channel }) => listPorts(channel)),
      stat: ({ taskId, path }) => briefly(taskId, ({ channel }) => statFile(channel, path)),
      upload: ({ taskId, path, bytes }, body) =>
        briefly(taskId, async ({ channel, save }) => {
          try {
            refuseWhilePlanning(taskId);
            await uploadFile(channel, path, bytes, body.iterator({ destroyOnReturn: false }));
          } finally {
            body.resume();
          }
          const failure = await save();
          // A plan may have begun while the file was on its way.
          refuseWhilePlanning(taskId);
          if (failure) throw new CallRefusedError(409, 'upload_not_saved', `The file is in the sandbox. ${failure}`);
          return await statFile(channel, path);
        }),
    },
    streams: {
      download: async ({ taskId, path }, socket, accept) => {
        const gone = new AbortController();
        socket.resume().on('close', () => gone.abort());
        const content = await readFile(forAsLongAs(socket, taskId).channel, path, gone.signal);
        accept();
        await pipeline(content, socket);
      },
      command: async ({ taskId, ...wanted }, socket, accept) => {
        const gone = new AbortController();
        socket.resume().on('end', () => socket.destroy());
        socket.on('close', () => gone.abort());
        const lines = runCommand(forAsLongAs(socket, taskId), wanted, gone.signal);
        accept();
        // Proxies give up on an answer that is silent for long.
        const beats = setInterval(() => socket.write(asLine({ output: '' })), 15_000);
        socket.write(asLine({ output: '' }));
        await pipeline(Readable.from(lines).map(asLine), socket).finally(() => clearInterval(beats));
      },
      terminal: async ({ taskId, size }, socket, accept) => {
        const { channel, touch } = forAsLongAs(socket, taskId);
        const terminal = terminals.get(channel) ?? new Terminal(channel, version, size, touch);
        if (!terminals.has(channel)) void terminal.ended.then(() => terminals.delete(channel));
        terminals.set(channel, terminal);
        accept();
        terminal.attach(socket, size);
      },
      port: async ({ taskId, port }, socket, accept) => {
        const { channel } = forAsLongAs(socket, taskId);
        const inside = port === gatewayPort ? null : await channel.connectPort(port);
        if (!inside) throw new CallRefusedError(502, 'port_closed', `Nothing listens on port ${port} in the sandbox.`);
        accept();
        await pipeline(socket, inside, socket);
      },
    },
  };
}
