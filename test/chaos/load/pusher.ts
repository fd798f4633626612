import { setTimeout as sleep } from 'node:timers/promises';
import type { NewPush, Push } from '../../../services/contract/index.ts';
import { type BerthClient, BerthError, newIdempotencyKey } from '../../../services/sdk/index.ts';
import type { PushRecord, TaskRecord } from '../record.ts';
import { insist } from './insist.ts';

const mostRefusals = 60;
const retryMs = 500;

/** Pushes one task to a branch of its name, and notes each answer. */
export class Pusher {
  readonly #client: BerthClient;
  readonly #record: TaskRecord;
  readonly #made: { noted: PushRecord; repeat(): Promise<Push> }[] = [];

  constructor(client: BerthClient, record: TaskRecord) {
    this.#client = client;
    this.#record = record;
  }

  /** `checkpoint` is the one that the user has seen. Berth is told it only if `namesIt`, and else takes the newest. */
  async push(checkpoint: string, namesIt: boolean): Promise<void> {
    const { id, name, pushes } = this.#record;
    const wanted: NewPush = { branch: name, message: `Push ${pushes.length + 1}`, ...(namesIt && { checkpoint }) };
    const idempotencyKey = newIdempotencyKey();
    const refusals: PushRecord['refusals'] = [];
    // A refused push may have reached the remote, so it is sent again until the record need not guess.
    const repeat = async (): Promise<Push> => {
      for (;;) {
        const from = Date.now();
        try {
          return await insist(({ signal }) => this.#client.push(id, wanted, { signal, idempotencyKey }));
        } catch (error) {
          if (!(error instanceof BerthError) || refusals.length >= mostRefusals) throw error;
          refusals.push({ code: error.code, message: error.message, from, until: Date.now() });
          await sleep(retryMs);
        }
      }
    };
    const answers = [await repeat()];
    const patch = await insist(async (options) => (await this.#client.readDiff(id, { ...options, checkpoint })).text());
    const noted = { checkpoint, patch, answers, refusals };
    pushes.push(noted);
    this.#made.push({ noted, repeat });
  }

  /** Sends the first push again under its key, as a client that never heard the answer would. */
  async repeatFirst(): Promise<void> {
    const [first] = this.#made;
    first?.noted.answers.push(await first.repeat());
  }
}
