import type { Session } from '../codex/run-state.ts';
import { askForTranscript, giveUpTranscript } from '../codex/transcript.ts';
import type { StepWriter } from './step-writer.ts';

const answerDeadlineMs = 10_000;
/** Only the first answer shows which request the file needs. */
const tries = 2;

/** Has Codex write whatever a full disk kept out of the conversation's file. Returns the reason if it cannot. */
export async function writeTranscript(writer: StepWriter, signal: AbortSignal): Promise<string | null> {
  const inDoubt = (): Session['transcript'] =>
    writer.state.session?.broken ? undefined : writer.state.session?.transcript;
  const endAt = Date.now() + answerDeadlineMs;
  for (let tried = 0; tried < tries && inDoubt(); tried++) {
    await writer.write(askForTranscript);
    while (inDoubt()?.unanswered && Date.now() < endAt) {
      signal.throwIfAborted();
      await writer.changed.wait(endAt - Date.now(), signal);
    }
  }
  const doubt = inDoubt();
  if (doubt) return `Codex could not write the conversation (${doubt.failure ?? 'it did not answer'})`;
  if (writer.state.session?.transcript) await writer.write(giveUpTranscript);
  return null;
}
