import { randomUUID } from 'node:crypto';
import type { LogEntry } from '../../services/contract/index.ts';
import type { RunContext } from './context.ts';

export type Provisioning = RunContext & { calledOff: AbortSignal };

export function report({ journal }: RunContext, entry: LogEntry): void {
  journal.note({ method: 'task/log', params: entry });
}

export async function showStep<T>(
  context: Provisioning,
  step: Pick<LogEntry, 'id' | 'step' | 'message'>,
  job: () => Promise<T>,
): Promise<T> {
  const entry = { id: randomUUID(), level: 'info', ...step } as const;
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
