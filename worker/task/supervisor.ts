import { setTimeout as sleep } from 'node:timers/promises';
import { namesFullDisk } from '../../services/store/db/data-disk.ts';
import { stopTurn } from '../codex/apply-commands.ts';
import { canKeepSandbox } from '../provision/failed-setup.ts';
import { applyAction, applyPlanEnd, applySleep } from './apply-action.ts';
import { checkDisk } from './check-disk.ts';
import { type AfterSaving, checkpoint, type SaveOptions } from './checkpoint.ts';
import type { RunContext } from './context.ts';
import { LayerSaver, untilDiskMayChange } from './layer-saver.ts';
import type { SandboxAction } from './next-action.ts';
import type { RelayConnection } from './relay-connection.ts';
import type { RunEvent } from './state.ts';
import { sandboxLost } from './visits.ts';

const tickMs = 1000;
const beforeRetiring: SaveOptions = { last: true, withDisk: true };

/** Carries out the actions that need a connection to the sandbox. Each throws if the connection ends. */
export class Supervisor {
  readonly layers: LayerSaver;
  readonly #context: RunContext;
  readonly #onEvent: (event: RunEvent) => void;
  #historyJobs = 0;

  constructor(context: RunContext, onEvent: (event: RunEvent) => void) {
    this.#context = context;
    this.#onEvent = onEvent;
    this.layers = new LayerSaver(context);
  }

  get isStoring(): boolean {
    return this.layers.isSaving || this.#historyJobs > 0;
  }

  async perform(action: SandboxAction, connection: RelayConnection): Promise<void> {
    const { writer, visits, taskEnvironment } = this.#context;
    const apply: AfterSaving = (step, failure) => applyAction(step, action, failure);
    connection.ended.throwIfAborted();
    switch (action.kind) {
      case 'wait':
        return void (await writer.changed.wait(tickMs, connection.ended));
      case 'awaitVisitor':
        // An empty visit keeps the new sandbox awake briefly, so that the person who asked for it can connect.
        return visits.begin(connection).end();
      case 'storeHistory':
        return void this.#storeHistory();
      case 'checkDisk': {
        const problem = await checkDisk(this.#context, connection);
        return problem ? await writer.write((step) => stopTurn(step, problem)) : undefined;
      }
      case 'saveProgress':
        return await this.#save(connection, { last: false, withDisk: false }, apply);
      case 'saveBeforePlan':
        // A plan can cost the task its sandbox, so none begins on a disk that cannot be stored.
        return await this.#save(connection, { last: false, withDisk: true }, apply);
      case 'finishTurn': {
        const { stop, plan = false } = action.turn;
        // Codex leaves the commands of an interrupted turn running. Those of a plan could change files later.
        if (stop || plan) await connection.channel.stopCommands();
        if (!plan) return await this.#save(connection, { last: true, withDisk: action.isBroken }, apply);
        return await this.#save(connection, beforeRetiring, (step, failure) =>
          this.#onEvent(applyPlanEnd(step, action, failure)),
        );
      }
      case 'salvage':
        // The App Server is gone but the files are not, so they are saved before the sandbox goes.
        await connection.channel.stopCommands();
        return await this.#salvage(connection, apply);
      case 'retrySetup':
        // The task goes on in the sandbox whose setup failed, or else gets a new one in which setup runs again.
        await writer.retryWhileUnavailable(() => taskEnvironment.load());
        await writer.write((step) => {
          if (canKeepSandbox(step, taskEnvironment.recipe)) step.session.failedSetupRevision = undefined;
        });
        if (writer.state.session?.failedSetupRevision) await this.#save(connection, beforeRetiring, apply);
        return;
      case 'sleep':
        // The run hears the decision before the commit, so that it lets no visitor in between the two.
        return await this.#save(connection, beforeRetiring, (step, failure) =>
          this.#onEvent(applySleep(step, action, failure, visits)),
        );
      default:
        return await writer.write((step) => apply(step, null));
    }
  }

  /** The sandbox goes whether or not this save works, so a full disk gets the grace period to find room. */
  async #salvage(connection: RelayConnection, then: AfterSaving): Promise<void> {
    const { writer, settings } = this.#context;
    const endAt = Date.now() + settings.graceSeconds * 1000;
    const notice = `Codex has ended, and its disk is full. Berth waits for room to save the files, for up to ${settings.graceSeconds} seconds.`;
    for (let tries = 0; ; tries++) {
      let isWaiting = false;
      await this.#save(connection, beforeRetiring, (step, failure) => {
        isWaiting = failure !== null && namesFullDisk(failure) && Date.now() < endAt;
        if (!isWaiting) then(step, failure);
        else if (tries === 0) step.log('warn', notice, `room:${writer.row.sandbox_id}`);
      });
      if (!isWaiting) return;
      await sleep(tickMs, undefined, { signal: connection.ended });
    }
  }

  async #storeHistory(): Promise<void> {
    const { writer, workspace, otherRepos, log, signal } = this.#context;
    const { base, otherBases } = writer.state;
    this.#historyJobs++;
    try {
      await writer.retryWhileUnavailable(async () => base && (await workspace.mirror?.keep(base)));
      for (const { name, mirror } of otherRepos) {
        const other = otherBases?.[name];
        if (other) await writer.retryWhileUnavailable(() => mirror.keep(other));
      }
    } catch (error) {
      if (!signal.aborted) log.warn({ err: error }, "The repository's history could not be stored");
    }
    this.#historyJobs--;
    writer.changed.notify();
  }

  async #save(connection: RelayConnection, options: SaveOptions, then: AfterSaving): Promise<void> {
    const { writer, visits } = this.#context;
    if (!options.withDisk && !visits.isSaveAwaited) await untilDiskMayChange(writer, connection.ended);
    // A visitor who waits for the save may have written files that only a layer holds.
    const withDisk = options.withDisk || visits.isSaveAwaited;
    const tellVisitors = visits.saving();
    let outcome: string | null = null;
    try {
      if (withDisk) await this.layers.settled();
      await checkpoint(this.#context, connection, { ...options, withDisk }, (step, failure) => {
        outcome = failure;
        then(step, failure);
      });
    } catch (error) {
      outcome = sandboxLost;
      throw error;
    } finally {
      tellVisitors(outcome);
    }
  }
}
