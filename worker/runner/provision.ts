import { randomUUID } from 'node:crypto';
import type { LogEntry } from '../../services/contract/index.ts';
import { openSession } from '../codex/handshake.ts';
import { demoModel } from '../gateway/demo/demo-upstream.ts';
import type { Base } from '../workspace/resolve-ref.ts';
import { emptyBase } from '../workspace/resolve-ref.ts';
import { loadManifest } from '../workspace/workspace.ts';
import type { RunContext } from './context.ts';
import { Link } from './link.ts';

type Provisioning = RunContext & { calledOff: AbortSignal };

const orphanSeconds = 24 * 3600;

/** Progress is worth showing and not worth waiting for. A write that fails will fail again where it matters. */
function report({ journal }: RunContext, entry: LogEntry): void {
  journal.write((step) => step.emit({ method: 'task/log', params: entry })).catch(() => {});
}

async function showStep<T>(
  context: Provisioning,
  step: LogEntry['step'],
  message: string,
  job: () => Promise<T>,
): Promise<T> {
  const entry = { id: randomUUID(), step, level: 'info', message } as const;
  const startedAt = Date.now();
  report(context, { ...entry, state: 'running' });
  try {
    const result = await job();
    report(context, { ...entry, state: 'done', durationMs: Date.now() - startedAt });
    return result;
  } catch (error) {
    // A step that was only called off is closed with the task's other open items.
    if (!context.calledOff.aborted) report(context, { ...entry, level: 'error', state: 'failed' });
    throw error;
  }
}

async function pinBase(context: Provisioning): Promise<Base> {
  const { journal, workspace } = context;
  const { mirror } = workspace;
  if (journal.state.base) return journal.state.base;
  const base = mirror
    ? await showStep(context, 'fetch', 'Fetch the repository', () => mirror.pin(journal.row.ref, context.calledOff))
    : emptyBase;
  await journal.write((step) => {
    step.state.base = base;
    step.emit({ method: 'task/base', params: { baseCommit: base.commit, branch: base.branch } });
  });
  return base;
}

/**
 * Makes a sandbox and puts the task's files in it. The fetch runs beside the sandbox's start, and the checkout beside
 * the App Server's. `onLink` gets the link as soon as there is one, and its owner closes it.
 */
export async function provision(run: RunContext, cancel: AbortController, onLink: (link: Link) => void): Promise<void> {
  const { sql, journal, driver, workspace, models, settings } = run;
  const { signal } = cancel;
  const context = { ...run, calledOff: signal };
  const { id: taskId, checkpoint_id: checkpointId, demo } = journal.row;
  const defaultModel = demo ? demoModel : (await models.read()).name;
  const manifest = checkpointId ? await journal.patiently(() => loadManifest(sql, checkpointId)) : null;
  const id = randomUUID();
  await journal.write((step) => {
    // A fork, or a task that was rewound, has only its checkpoint to go by.
    if (manifest && !step.state.base) Object.assign(step.state, { base: manifest.base, models: manifest.models });
    openSession(step, { id, host: driver.host }, settings.version);
  });

  const starting = showStep(context, 'sandbox', 'Start the sandbox', async () => {
    await driver.create(
      { id, taskId, relay: { codexConfig: settings.codexConfig, orphanSeconds } },
      (entry) => report(context, entry),
      signal,
    );
    const link = await Link.open(context, id);
    onLink(link);
    return link;
  });
  const fetching = pinBase(context).then(async (base) => {
    await journal.patiently(() => workspace.load(base, checkpointId, signal));
    return base;
  });
  // Both must end before anyone destroys the sandbox.
  const [{ channel }, base] = await Promise.all([starting, fetching]).catch(async (error: unknown) => {
    cancel.abort();
    await Promise.allSettled([starting, fetching]);
    throw error;
  });

  await (checkpointId && manifest
    ? showStep(context, 'restore', 'Restore the files and the conversation', () =>
        workspace.restore(channel, checkpointId, manifest, signal),
      )
    : showStep(context, 'checkout', 'Check out the files', () => workspace.checkOut(channel, base, signal)));
  await journal.write((step) => {
    step.session.workspace = { resumeThreadId: manifest?.threadId ?? null, defaultModel };
  });
}
