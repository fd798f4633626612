/**
 * Where the time went when a task last got a sandbox, in milliseconds. Work that overlaps counts for the phase that
 * comes first here, so they add up to the wait.
 */
export const phases = ['queue', 'fetch', 'sandbox', 'setup', 'handshake', 'model'] as const;
export type Phase = (typeof phases)[number];

export interface Timing extends Record<Phase, number> {
  /** Whether the sandbox was a spare. */
  spare: boolean;
}
