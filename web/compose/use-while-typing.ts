import { useRef } from 'react';

const repeatMs = 20_000;

/**
 * Gives a function to call at each keystroke. It calls `prepare` at the first, again when `subject` has changed, and
 * every so often after that. A failure is ignored, since sending the message reports the same cause.
 */
export function useWhileTyping(subject: string | null, prepare: () => Promise<void>): () => void {
  const last = useRef({ subject: '', at: 0 });
  return (): void => {
    if (subject === null || (subject === last.current.subject && Date.now() - last.current.at < repeatMs)) return;
    last.current = { subject, at: Date.now() };
    prepare().catch(() => {});
  };
}
