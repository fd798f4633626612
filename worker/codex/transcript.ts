// What Codex cannot write to its conversation's file stays in its memory until its next write, which after a turn may
// never come. A checkpoint of that file would look whole, and the agent would forget the rest when the task next slept.
import { asText } from '../../services/contract/index.ts';
import type { Step } from './step.ts';

const warning = 'Failed to save the conversation transcript';
const note = "The sandbox's disk was full for a while, so some writes may have failed.";

/** From here on, no checkpoint is made until Codex has confirmed that the file is whole. */
export function doubtTranscript({ session }: Step): void {
  if (session.threadId && !session.broken) session.transcript ??= { unanswered: 0, failure: null };
}

export function readWarning(step: Step, { message }: Record<string, unknown>): void {
  if (asText(message).startsWith(warning)) doubtTranscript(step);
}

/** Codex has no request just for this. Each of these two writes all that waits, and fails if it cannot. */
export function askForTranscript(step: Step): void {
  const { transcript, threadId, turn } = step.session;
  if (!transcript || !threadId) return;
  // The first refuses a file that is still empty. The second adds to the conversation, and would prolong a turn.
  const mustAdd = transcript.failure?.endsWith('is empty') && (!turn || turn.end);
  const items = [{ type: 'message', role: 'developer', content: [{ type: 'input_text', text: note }] }];
  transcript.unanswered++;
  step.call(
    mustAdd
      ? { id: 'transcript', method: 'thread/inject_items', params: { threadId, items } }
      : { id: 'transcript', method: 'thread/memoryMode/set', params: { threadId, mode: 'disabled' } },
  );
}

export function readTranscriptAnswer({ session }: Step, failure: string | null): void {
  const unanswered = Math.max((session.transcript?.unanswered ?? 0) - 1, 0);
  session.transcript = failure && session.transcript ? { unanswered, failure } : undefined;
}

/** What an App Server that has ended had not written is gone. */
export function giveUpTranscript(step: Step): void {
  if (!step.session.transcript) return;
  step.session.transcript = undefined;
  step.log('warn', 'Codex ended after its disk had been full, so the agent may not remember the last of this turn.');
}
