// Postgres in single-user mode has neither a checkpointer nor autovacuum, so Berth does their work. The database has one
// connection, and each statement keeps every caller waiting. So upkeep comes often, and has little to do each time.
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Database, isUnavailable } from '../database.ts';
import { compactTables, isShortOfRoom } from './compact.ts';
import { vacuumChanged } from './vacuum.ts';

const tickMs = 1000;
/** Long enough for a waiting request to send its next statement. */
const pauseMs = 2;
/** The tables are looked at after this much write-ahead log. */
const lookBytes = 512 * 1024;
/** While writes go on, a checkpoint is due after this much. */
const busyBytes = 4 * 2 ** 20;
/** Once writes have stopped, it is due after this much. */
const quietBytes = 2 ** 20;
const fullRoundIntervalMs = 5 * 60_000;

export class Upkeep {
  readonly #sql: Database;
  readonly #dataDir: string;
  readonly #warn: (message: string) => void;
  readonly #signal: AbortSignal;
  readonly #inTurn = pLimit(1);
  /** Places in the write-ahead log. They start where this process found it. */
  #at?: { look: number; checkpoint: number; tick: number; quietRound: number };
  #fullRoundAt = Date.now();

  constructor(sql: Database, dataDir: string, warn: (message: string) => void, signal: AbortSignal) {
    this.#sql = sql;
    this.#dataDir = dataDir;
    this.#warn = warn;
    this.#signal = signal;
  }

  /** Runs until the signal aborts. */
  async run(): Promise<void> {
    while (await sleep(tickMs, true, { signal: this.#signal, ref: false }).catch(() => false))
      await this.#attempt(true);
  }

  /** A long job waits here for the upkeep of its last stages, which would otherwise pile up into one long statement. */
  async giveWay(): Promise<void> {
    await sleep(pauseMs);
    await this.#attempt(false);
  }

  async #attempt(isTick: boolean): Promise<void> {
    await this.#inTurn(() => this.#catchUp(isTick)).catch((error: unknown) => {
      if (!isUnavailable(error) && !this.#signal.aborted) this.#warn(`The database's upkeep failed: ${error}`);
    });
  }

  async #catchUp(isTick: boolean): Promise<void> {
    const [{ bytes }] = await this.#sql<[{ bytes: string }]>`
      select pg_current_wal_insert_lsn() - '0/0' as bytes, pg_stat_force_next_flush()`;
    const position = Number(bytes);
    // The first pause in writes does any upkeep that an earlier run left undone.
    this.#at ??= { look: position, checkpoint: position, tick: position, quietRound: 0 };
    const at = this.#at;
    // An idle worker still writes a row now and then.
    const isQuiet = isTick && position - at.tick < quietBytes / 16;
    if (isTick) at.tick = position;
    const isFullRound = isTick && Date.now() - this.#fullRoundAt > fullRoundIntervalMs;
    const isThorough = isFullRound || (isQuiet && position - at.quietRound >= quietBytes);
    if (isFullRound) this.#fullRoundAt = Date.now();
    if (isThorough) at.quietRound = position;
    const needsRoom = isThorough && isShortOfRoom(this.#dataDir);
    if (isThorough || position - at.look >= lookBytes) {
      at.look = position;
      await vacuumChanged(this.#sql, { isThorough, needsRoom }, () => sleep(pauseMs));
    }
    if (needsRoom) await compactTables(this.#sql, this.#dataDir);
    if (isThorough || position - at.checkpoint >= busyBytes) {
      at.checkpoint = position;
      // This is what lets Postgres remove old log files.
      await this.#sql`checkpoint`;
    }
  }
}
