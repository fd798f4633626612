import { EventEmitter } from 'node:events';
import type { TaskEvent } from '../../../services/contract/index.ts';

/** Where faults that aim at a moment of a task's life meet the users. */
export class Crowd extends EventEmitter<{ event: [taskId: string, event: TaskEvent] }> {
  readonly #waiting: ((taskId: string) => Promise<unknown>)[] = [];

  /** Runs a job on the next task that rests and will get another message. Its user waits for the job. */
  betweenTurns<T>(job: (taskId: string) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => this.#waiting.push((taskId) => job(taskId).then(resolve, reject)));
  }

  async beforeNextTurn(taskId: string): Promise<void> {
    await this.#waiting.shift()?.(taskId);
  }
}
