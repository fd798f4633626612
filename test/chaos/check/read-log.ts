import { asRecord, asText, type BerthEvents, isAtRest, type TaskEvent } from '../../../services/contract/index.ts';
import type { AppliedFault, FinalTask, TaskRecord } from '../record.ts';

/** All that is known of one task. */
export interface Evidence extends TaskRecord, FinalTask {
  /** Those that hit this task alone. */
  faults: AppliedFault[];
  /** Those that hit a process or a volume, which serves many tasks. */
  sharedFaults: AppliedFault[];
}

export function overlaps(faults: AppliedFault[], from: number, until: number): boolean {
  return faults.some((fault) => fault.from <= until && fault.until >= from);
}

/** The kills that can lose work. A sandbox that is still being restored has done none. */
export function costlyKills(faults: AppliedFault[]): AppliedFault[] {
  return faults.filter(({ kind }) => kind === 'sandbox killed' || kind === 'sandbox killed in a save');
}

export type Typed<Method extends keyof BerthEvents> = TaskEvent & { params: BerthEvents[Method] };

export function eventsOf<Method extends keyof BerthEvents>(log: TaskEvent[], method: Method): Typed<Method>[] {
  return log.filter((event): event is Typed<Method> => event.method === method);
}

export interface ItemEvent {
  seq: number;
  item: Record<string, unknown>;
}

export function itemEvents(log: TaskEvent[], method: 'item/started' | 'item/completed', type: string): ItemEvent[] {
  return log
    .filter((event) => event.method === method)
    .map(({ seq, params }) => ({ seq, item: asRecord(asRecord(params).item) }))
    .filter(({ item }) => item.type === type);
}

/** How a `turn/completed` says that its turn ended. Empty for any other event. */
export function turnStatus({ method, params }: TaskEvent): string {
  return method === 'turn/completed' ? asText(asRecord(asRecord(params).turn).status) : '';
}

/** Whether the log says that the turn which was running at `seq` went on to complete. */
export function turnCompleted(log: TaskEvent[], seq: number): boolean {
  return log.slice(seq).map(turnStatus).find(Boolean) === 'completed';
}

export function isRetry({ method, params }: TaskEvent): boolean {
  return method === 'error' && asRecord(params).willRetry === true;
}

export function nextRest(log: TaskEvent[], seq: number): Typed<'task/status'> | undefined {
  return eventsOf(log.slice(seq), 'task/status').find(({ params }) => isAtRest(params.status));
}

export function repeated<T>(values: T[]): T[] {
  return [...new Set(values.filter((value, index) => values.indexOf(value) !== index))];
}

export function isRising(numbers: number[]): boolean {
  return numbers.every((number, index) => number > (numbers[index - 1] ?? -Infinity));
}
