import { Condition } from '../../services/bus/condition.ts';
import type { Attachment, Destination } from '../../services/contract/index.ts';
import { demoUpstream } from '../../services/providers/demo-upstream.ts';
import type { ModelStream } from '../../services/providers/upstream.ts';
import { readAttachment } from '../../services/store/blobs/attachments.ts';
import { otherReposOf } from '../../services/store/tasks/task-row.ts';
import { parseLine } from '../codex/read-line.ts';
import { attachmentPath } from '../codex/start-turn.ts';
import { createForgeRoute } from '../forge/read/forge-route.ts';
import { Egress } from '../gateway/egress.ts';
import { Gateway } from '../gateway/gateway.ts';
import { createHostRoutes, type HostRoutes } from '../gateway/host-routes.ts';
import { ModelRoutes } from '../gateway/model-routes.ts';
import { serveFetch } from '../git/serve-fetch.ts';
import type { Workspace } from '../git/workspace.ts';
import { BlockedHosts, type BlockReason, phaseOf } from '../provision/environment/blocked-hosts.ts';
import { Channel, SandboxAheadError, ScriptError } from '../sandbox/channel.ts';
import { sendFile } from '../sandbox/send-files.ts';
import { askModel } from './ask-model.ts';
import type { RunContext } from './context.ts';
import { untilDiskMayChange } from './layer-saver.ts';
import { loadCatalogue, readModelPolicy } from './model-rules.ts';
import { TokenAccount } from './token-account.ts';

const outboxCheckMs = 60_000;
/** The longest that a turn's first lines wait for Codex to ask the model. */
const openingMs = 150;

function forgeRouteOf({ writer, mirrors, owner, taskEnvironment }: RunContext): HostRoutes {
  return createForgeRoute({
    remotes: mirrors.remotes,
    userId: owner.id,
    isInSetup: () => phaseOf(writer.state.session) !== 'agent',
    repos: () => [...(writer.row.repo ? [{ name: '', repo: writer.row.repo }] : []), ...otherReposOf(writer.row)],
    pushed: () => writer.task.pushed,
    mask: (text) => taskEnvironment.masker.mask(text),
  });
}

/** A connection to a task's sandbox. It commits the App Server's lines, sends the outbox, and serves the gateway. */
export class RelayConnection {
  readonly channel: Channel;
  /** When the App Server last said anything. */
  heardAt = Date.now();
  readonly #context: RunContext;
  readonly #gateway: Gateway;
  readonly #draining = new AbortController();
  readonly #ended = new AbortController();
  readonly #modelAsked = new Condition();
  /**
   * Pending from a turn's start until its first model request. Codex prints a few lines meanwhile. Committing each would
   * take the processor from Codex, so they wait for this, and are committed while the model thinks.
   */
  #opening: Promise<unknown> | undefined;
  readonly #closeOnAbort = (): void => this.close(this.#context.signal.reason);

  private constructor(context: RunContext, channel: Channel) {
    const { writer, settings, taskEnvironment, clock } = context;
    this.#context = context;
    this.channel = channel;
    const fail = (error: unknown): void => this.close(error);
    const account = new TokenAccount(context);
    const blocked = new BlockedHosts();
    const rules = {
      allows: (destination: Destination) => taskEnvironment.allows(phaseOf(writer.state.session), destination),
      allowedPorts: (host: string) => taskEnvironment.allowedPorts(phaseOf(writer.state.session), host),
      onBlocked: (destination: Destination, why: BlockReason): void => {
        const params = blocked.entryFor(writer.state.session, destination, why);
        if (params) writer.write((step) => step.emit({ method: 'task/log', params })).catch(fail);
      },
    };
    const [hostRoutes, forgeRoute] = [createHostRoutes(rules), forgeRouteOf(context)];
    // Setup may not fetch the other repositories, since tasks that lack them may share its result.
    const others = (): Workspace[] =>
      phaseOf(writer.state.session) === 'agent' ? context.otherRepos.map((each) => each.workspace) : [];
    const gitRoute = serveFetch(() => [context.workspace, ...others()]);
    const modelRoutes = new ModelRoutes({
      upstream: async (request): Promise<ModelStream> => {
        clock.modelAsked();
        this.#modelAsked.notify();
        const stream = await (writer.row.demo
          ? demoUpstream(request)
          : askModel(context, request, this.#draining.signal));
        await untilDiskMayChange(writer, request.signal);
        return stream;
      },
      catalogue: () => loadCatalogue(context),
      policy: () => readModelPolicy(context),
      admit: (inputTokens, signal) => account.admit(inputTokens, signal),
      newMeter: (model) => account.newMeter(model, fail),
    });
    this.#gateway = new Gateway(channel, {
      egress: new Egress({ ...rules, exceptions: settings.privateHosts }),
      hostRoutes: async (request, response) =>
        (await hostRoutes(request, response)) || (await gitRoute(request, response)) || forgeRoute(request, response),
      modelRoutes,
    });
    context.signal.addEventListener('abort', this.#closeOnAbort);
    this.#readLines().catch(fail);
    this.#sendOutbox().catch(fail);
  }

  /** `kept` is the channel of a spare, which is open already. */
  static async open(context: RunContext, sandboxId: string, kept?: Channel): Promise<RelayConnection> {
    const { driver, writer, signal } = context;
    const channel = kept ?? new Channel(await driver.connect(sandboxId));
    const giveUp = (): void => channel.close();
    signal.addEventListener('abort', giveUp);
    try {
      if (signal.aborted) giveUp();
      await channel.greet(sandboxId, writer.lease.epoch);
      // The last connection may still be committing a batch of lines, and this one must ask for the lines after it.
      await writer.settled();
      signal.throwIfAborted();
      // The relay would take the task's next lines for repeats of those that the database has forgotten, and drop them.
      if (channel.delivered > (writer.state.session?.sentCount ?? 0)) {
        channel.close();
        throw new SandboxAheadError();
      }
      return new RelayConnection(context, channel);
    } finally {
      signal.removeEventListener('abort', giveUp);
    }
  }

  /** Aborts, with the cause, when the connection can no longer be used. */
  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  /** Lets the model requests in flight finish. Codex sends those that wait for quota again, to the next worker. */
  async drain(deadlineMs: number): Promise<void> {
    this.#draining.abort();
    await this.#gateway.drain(deadlineMs).catch(() => {});
  }

  close(reason?: unknown): void {
    this.#context.signal.removeEventListener('abort', this.#closeOnAbort);
    this.#ended.abort(reason);
    this.channel.close();
  }

  /** The lines that arrive while one batch commits form the next batch, so batching needs no timer. */
  async #readLines(): Promise<void> {
    const { writer, clock } = this.#context;
    const position = writer.state.session?.position ?? 0;
    // The last connection may not have acknowledged its last lines, and a full spool takes no more until they are.
    if (position > 0) this.channel.acknowledge(position);
    for await (const lines of this.channel.lines(position)) {
      if (this.#opening) await this.#opening;
      if (this.ended.aborted) return;
      this.heardAt = Date.now();
      const parsed = lines.map(parseLine);
      clock.read(parsed);
      await writer.writeLines(parsed);
      this.channel.acknowledge(lines.at(-1)?.position ?? 0);
    }
  }

  async #sendAttachment(attachment: Attachment): Promise<void> {
    const { sql, writer } = this.#context;
    const stored = await writer.retryWhileUnavailable(() => readAttachment(sql, writer.row.id, attachment.id));
    await sendFile(this.channel, attachmentPath(attachment), { input: stored?.bytes }).catch((error: unknown) => {
      if (!(error instanceof ScriptError)) throw error;
      return writer.write((step) =>
        step.log('warn', `The image ${attachment.name} did not reach the agent: ${error.message}`),
      );
    });
  }

  async #sendOutbox(): Promise<void> {
    const { writer } = this.#context;
    const sandboxId = writer.row.sandbox_id;
    while (!this.ended.aborted && writer.row.sandbox_id === sandboxId) {
      const next = writer.state.session?.outbox.find(({ number }) => number > writer.delivered);
      if (!next) {
        await writer.changed.wait(outboxCheckMs, this.ended);
        continue;
      }
      for (const attachment of next.attachments ?? []) await this.#sendAttachment(attachment);
      if (next.startsTurn)
        this.#opening = this.#modelAsked.wait(openingMs, this.ended).then(() => {
          this.#opening = undefined;
        });
      await this.channel.send(next.number, next.line, next.startsTurn);
      if (writer.row.sandbox_id === sandboxId) writer.delivered = next.number;
    }
  }
}
