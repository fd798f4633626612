import type { FastifyInstance, FastifyReply } from 'fastify';
import { HttpProblem } from '../problems.ts';
import { bearerOf } from './auth.ts';

type Counter = ReturnType<FastifyInstance['createRateLimit']>;

const failedSignIns = 20;
const preparationsPerMinute = 30;
const wrongTokensPerMinute = 20;
/**
 * A token this long cannot be guessed, so it is still checked when its address is over the limit. That keeps one
 * program with a revoked token from locking out everyone who shares its address.
 */
const unguessableLength = 32;

function enforce(limit: Awaited<ReturnType<Counter>>, reply: FastifyReply, what: string): void {
  if (limit.isAllowed || !limit.isExceeded) return;
  reply.header('retry-after', limit.ttlInSeconds);
  const detail = `The limit is ${limit.max} ${what} a minute. Try again in ${limit.ttlInSeconds} seconds.`;
  throw new HttpProblem(429, 'rate_limited', detail);
}

/** The counts are kept in memory, so each API process applies the limits separately. */
export class RateLimits {
  readonly #signIns: Counter;
  readonly #wrongTokens: Counter;
  readonly #byUser: Record<'newTask' | 'preparation', [Counter, what: string]>;
  readonly #owners = new WeakMap<object, string>();

  constructor(app: FastifyInstance, tasksPerMinute: number) {
    const timeWindow = 60_000;
    const keyGenerator = (request: object): string => this.#owners.get(request) ?? '';
    this.#signIns = app.createRateLimit({ max: failedSignIns, timeWindow });
    this.#wrongTokens = app.createRateLimit({ max: wrongTokensPerMinute, timeWindow });
    this.#byUser = {
      newTask: [app.createRateLimit({ max: tasksPerMinute, timeWindow, keyGenerator }), 'new tasks'],
      preparation: [app.createRateLimit({ max: preparationsPerMinute, timeWindow, keyGenerator }), 'preparations'],
    };
  }

  /** Runs an attempt to sign in. Only a failed attempt counts against the sender's address. */
  async signIn<T>(reply: FastifyReply, attempt: () => Promise<T>): Promise<T> {
    enforce(await this.#signIns(reply.request), reply, 'failed sign-ins');
    const result = await attempt();
    await this.#signIns(reply.request, { refund: true });
    return result;
  }

  /** Runs a check of the request's token. Only a wrong token counts against the sender's address. */
  async checkToken<T>(
    reply: FastifyReply,
    check: () => Promise<T>,
    token = bearerOf(reply.request.headers),
  ): Promise<T> {
    if (token !== undefined && token.length < unguessableLength)
      enforce(await this.#wrongTokens(reply.request, { increment: false }), reply, 'wrong tokens');
    try {
      return await check();
    } catch (error) {
      if (error instanceof HttpProblem && error.code === 'wrong_token')
        enforce(await this.#wrongTokens(reply.request), reply, 'wrong tokens');
      throw error;
    }
  }

  async count(kind: 'newTask' | 'preparation', reply: FastifyReply, userId: string): Promise<void> {
    const [counter, what] = this.#byUser[kind];
    this.#owners.set(reply.request, userId);
    enforce(await counter(reply.request), reply, what);
  }
}
