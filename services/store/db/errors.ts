/** A write or a read was refused, and nothing changed. The message is for the user. */
export class RefusedError extends Error {
  readonly reason: 'missing' | 'conflict' | 'invalid' | 'limit';
  readonly code: string;

  constructor(reason: RefusedError['reason'], code: string, message: string) {
    super(message);
    this.reason = reason;
    this.code = code;
  }
}

export function noSuchTask(id: string): RefusedError {
  return new RefusedError('missing', 'task_not_found', `There is no task ${id}. GET /api/v1/tasks lists the tasks.`);
}

/** Whether a statement broke a foreign key: it named a row that has just gone, or deleted one that has just been named. */
export function brokeReference(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === '23503';
}

/** Another worker has the task, or it is gone. The caller detaches and touches nothing more. */
export class LeaseLostError extends Error {
  constructor() {
    super('The lease on the task was lost');
  }
}
