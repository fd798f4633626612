import type { Changes, PendingRequest, TaskStatus, Usage } from './task.ts';

/** One entry of a task's log. */
export interface TaskEvent {
  seq: number;
  at: string;
  method: string;
  params: unknown;
}

export type MessageMode = 'queue' | 'steer';
export type DropReason = 'withdrawn' | 'stopped' | 'rejected';

export interface LogEntry {
  level: 'info' | 'warn' | 'error';
  message: string;
  /** Entries with one id are versions of one timeline item, such as a step and its progress. */
  id?: string;
  step?: 'fetch' | 'image' | 'sandbox' | 'checkout' | 'restore';
  state?: 'running' | 'done' | 'failed';
  progress?: { current: number; total: number };
  durationMs?: number;
}

/** The events that Berth adds to the App Server's notifications. */
export interface BerthEvents {
  'task/status': { status: TaskStatus; error: string | null };
  'task/log': LogEntry;
  /** `queued` says that other work was ahead of the message when it was accepted. */
  'task/message': { id: string; text: string; mode: MessageMode; queued: boolean };
  'task/messageDropped': { id: string; reason: DropReason };
  'task/base': { baseCommit: string | null; branch: string | null };
  'task/checkpoint': { id: string; turnId: string | null; midTurn: boolean; changes: Changes };
  'task/usage': { usage: Usage };
  'task/outputCut': { turnId: string; itemId: string; limitBytes: number };
  'request/opened': PendingRequest;
  /** `decision` is null when the request lapsed with no answer. */
  'request/resolved': { id: string; decision: unknown };
}

export type BerthEvent = { [M in keyof BerthEvents]: { method: M; params: BerthEvents[M] } }[keyof BerthEvents];

/** An event before the store gives it a place in the log. */
export type EventDraft = Pick<TaskEvent, 'method' | 'params'>;

/** These prefixes are Berth's. The worker stores no line from a sandbox under one of them. */
export function isBerthEvent(event: EventDraft): event is BerthEvent {
  return event.method.startsWith('task/') || event.method.startsWith('request/');
}
