import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, type TestProcess } from '../../support/index.ts';
import type { OutsideRecord } from '../record.ts';

const startDeadline = { deadlineMs: 100_000 };

/** One place in the deployment, held by one process after another. */
export class Member {
  readonly #launch: () => TestProcess;
  readonly #lives: { process: TestProcess; ready: boolean; toldToEnd: boolean }[] = [];

  constructor(launch: () => TestProcess) {
    this.#launch = launch;
  }

  /** A process that starts while Postgres is away exits, so this tries again, as a service manager would. */
  async restart(): Promise<void> {
    await this.stop('SIGTERM');
    await eventually(async () => {
      const life = { process: this.#launch(), ready: false, toldToEnd: false };
      this.#lives.push(life);
      await life.process.printed(/^(API|Worker) ready/m, startDeadline);
      life.ready = true;
    }, startDeadline);
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    const life = this.#lives.at(-1);
    if (!life?.process.running) return;
    life.toldToEnd = true;
    // To the process alone: a crash does not take its children with it.
    life.process.kill(signal);
    await life.process.exited;
  }

  async freeze(durationMs: number): Promise<void> {
    const process = this.#lives.at(-1)?.process;
    process?.kill('SIGSTOP');
    await sleep(durationMs);
    process?.kill('SIGCONT');
  }

  get history(): OutsideRecord['processes'] {
    return this.#lives.map(({ process, ready, toldToEnd }) => ({
      name: `${process.name} (${process.pid})`,
      output: process.stdout + process.stderr,
      crashed: ready && !toldToEnd && !process.running,
    }));
  }
}
