import { asId, asRecord } from '../../services/contract/index.ts';
import type { Command } from '../../services/store/leases/commands.ts';
import { sandboxFolders } from '../relay/protocol.ts';
import { initialized, initializeRequest } from './protocol.ts';
import { newSession } from './run-state.ts';
import { chooseModel } from './settings.ts';
import type { Step } from './step.ts';
import { threadConfig } from './thread-config.ts';

/** Puts a sandbox on the task's row. This commits before the sandbox is made, so the collector never destroys it. */
export function openSession(step: Step, sandbox: NonNullable<Step['sandbox']>, version: string): void {
  step.sandbox = sandbox;
  step.state.session = newSession();
  step.call(initializeRequest(version));
}

export function askForThread(step: Step, next: Command | undefined): void {
  const { session } = step;
  if (!session.initialized || !session.workspace || session.threadAsked) return;
  session.threadAsked = true;
  const { resumeThreadId: threadId, defaultModel, provider } = session.workspace;
  const model =
    (next?.body && 'model' in next.body && next.body.model) ||
    step.task.model ||
    step.state.models.at(-1) ||
    defaultModel;
  // `danger-full-access` would trust the repository's own rules. Each turn names the external sandbox instead.
  const params = {
    cwd: sandboxFolders.workspace,
    sandbox: 'read-only',
    model,
    config: threadConfig(provider, model),
  } as const;
  step.call(
    threadId
      ? { id: 'thread', method: 'thread/resume', params: { ...params, threadId, excludeTurns: true } }
      : // The other history mode indexes the items, which Berth does itself, and rebuilds that index at every wake.
        { id: 'thread', method: 'thread/start', params: { ...params, historyMode: 'legacy' } },
  );
}

/** Reads the answer to `initialize`, `thread/start` or `thread/resume`. */
export function readHandshake(step: Step, id: 'initialize' | 'thread', result: unknown, error: string | null): void {
  const { session } = step;
  if (session.threadId) return;
  if (error && id === 'thread' && session.resumesAhead) {
    // A guess must not cost the conversation, so the message tries again.
    session.resumesAhead = undefined;
    session.threadAsked = false;
  } else if (error && session.workspace?.resumeThreadId) {
    step.log('warn', `Codex could not resume the conversation, so it starts a new one with the same files: ${error}`);
    session.workspace.resumeThreadId = null;
    session.threadAsked = false;
  } else if (error) {
    session.broken = `Codex could not start: ${error}`;
  } else if (id === 'initialize') {
    session.initialized = true;
    step.send(initialized);
  } else {
    const { thread, model, reasoningEffort } = asRecord(result);
    session.defaultEffort = asId(reasoningEffort) || null;
    session.threadId = asId(asRecord(thread).id);
    // Before a task's first turn no agent has run, so this is the one time that the sandbox may name a model.
    if (step.state.models.length === 0) chooseModel(step, asId(model));
  }
}
