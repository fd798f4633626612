/**
 * The disk under the embedded database. While it is `low`, the database lives on the room that is kept for it, and
 * takes no new work. While it is `full`, that room has gone too, and the database waits.
 */
export interface DataDisk {
  state(): 'ok' | 'low' | 'full';
}

/** The disk is `low` below this. It is room for two of Postgres's log files. */
export const leastFreeBytes = 32 * 2 ** 20;

export class DiskFullError extends Error {
  constructor() {
    super("The disk that holds Berth's data is full. Free some space on it, or delete tasks.");
  }
}

/** Whether a program's message says that its disk is full. Git and dash leave the cause out of some of theirs. */
export function namesFullDisk(message: string): boolean {
  return /no space left on device|disk quota exceeded|out of diskspace|(echo|printf): I\/O error|failed to write new configuration/i.test(
    message,
  );
}

/** Also true of the system's own error, and of that of a Postgres server whose disk is full. */
export function isDiskFull(error: unknown): boolean {
  if (error instanceof DiskFullError) return true;
  return error instanceof Error && 'code' in error && ['ENOSPC', 'EDQUOT', '53100'].includes(String(error.code));
}
