import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { type CallOptions, newIdempotencyKey } from '../../services/sdk/index.ts';

export interface Sender<Draft> {
  send: (draft: Draft) => void;
  isPending: boolean;
  error: Error | null;
}

/** One draft has one idempotency key until it is accepted, so sending it again after a lost reply cannot double it. */
export function useSendOnce<Draft, Reply>(
  call: (draft: Draft, options: CallOptions) => Promise<Reply>,
  onSent?: (reply: Reply, draft: Draft) => void,
): Sender<Draft> {
  const unsent = useRef<{ body: string; key: string } | null>(null);
  // `isPending` arrives a render too late to stop the second half of a double click.
  const inFlight = useRef(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (draft: Draft): Promise<Reply> => {
      const body = JSON.stringify(draft);
      if (unsent.current?.body !== body) unsent.current = { body, key: newIdempotencyKey() };
      const reply = await call(draft, { idempotencyKey: unsent.current.key });
      unsent.current = null;
      return reply;
    },
  });
  const send = (draft: Draft): void => {
    if (inFlight.current) return;
    inFlight.current = true;
    mutate(draft, {
      onSuccess: (reply): void => onSent?.(reply, draft),
      onSettled: (): void => {
        inFlight.current = false;
      },
    });
  };
  return { send, isPending, error };
}
