import { isUnavailable } from '../../services/store/database.ts';
import type { Step } from '../codex/step.ts';
import { ChannelClosedError } from '../sandbox/channel.ts';
import type { SavedWorkspace } from '../workspace/workspace.ts';
import type { RunContext } from './context.ts';
import type { Link } from './link.ts';

function record(step: Step, saved: SavedWorkspace, turnId: string | null, midTurn: boolean): void {
  const { id, manifest, blobs } = saved;
  step.checkpoint = {
    id,
    turnId: turnId?.replace(/[^!-~]/g, '') ?? null,
    midTurn,
    manifest: JSON.stringify(manifest),
    blobs,
  };
  for (const warning of saved.warnings) step.log('warn', warning);
  step.emit({ method: 'task/checkpoint', params: { id, turnId, midTurn, changes: manifest.changes } });
  if (step.session.turn) step.session.turn.saved = true;
}

/**
 * Saves the sandbox's files and conversation. `then` runs in the step that commits the checkpoint, and gets the reason
 * if there is none. The last good checkpoint stays whatever happens.
 */
export async function checkpoint(
  context: RunContext,
  link: Link,
  then: (step: Step, failure: string | null) => void,
): Promise<void> {
  const { journal, workspace } = context;
  const { base, session } = journal.state;
  if (!base || !session?.workspace) return await journal.write((step) => then(step, null));
  const { turn, threadId } = session;
  const from = { base, threadId, parentId: journal.row.checkpoint_id };
  const saved = await journal
    .patiently(() => workspace.save(link.channel, from, link.ended))
    .catch((error: Error) => {
      link.ended.throwIfAborted();
      if (error instanceof ChannelClosedError || isUnavailable(error)) throw error;
      context.log.warn({ err: error }, 'A checkpoint failed');
      return `The task's files could not be saved: ${error.message.replace(/\.$/, '')}. The diff is that of the last checkpoint.`;
    });
  await journal.write((step) => {
    if (typeof saved === 'string') return then(step, saved);
    // Each turn's end gets a checkpoint of its own, to fork from.
    if (saved.changed || turn?.end) record(step, saved, turn?.id ?? null, turn?.end === null);
    then(step, null);
  });
}
