import type { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { BodyOf, ParamsOf, QueryOf, ResultOf, RouteKey, Routes, TaskRight } from '../../contract/index.ts';
import { type ListedRoute, routes } from '../../contract/routes/index.ts';
import { apiPrefix, bytes, type Route } from '../../contract/routes/route.ts';
import type { Caller } from '../../store/accounts/tokens.ts';
import type { Database } from '../../store/db/database.ts';
import type { Deps } from '../deps.ts';
import { auditCall, nameTarget } from './access/audit.ts';
import { requireAdmin, requireRight } from './access/authorize.ts';
import { acceptAnyBody, refuseUnknownFields } from './bodies.ts';
import { readTaskId } from './inputs.ts';
import { watchDatabase } from './outages.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Who sent the request. It is set on every declared route that needs a sign-in. */
    caller: Caller;
  }
  interface FastifyContextConfig {
    declared?: ListedRoute;
  }
}

/** A request to a route whose access rule is a right to a task. `taskId` is the id in its path, checked. */
export type TaskRequest = FastifyRequest & { taskId: string };

type PartsOf<Key extends RouteKey> = { Params: ParamsOf<Key>; Querystring: QueryOf<Key>; Body: BodyOf<Key> };

export type RequestOf<Key extends RouteKey> = FastifyRequest<PartsOf<Key>> &
  (Routes[Key]['access'] extends TaskRight ? TaskRequest : unknown);

type Result<Key extends RouteKey> = ResultOf<Key, Readable | Buffer | undefined>;

/** Returns the response's body. A handler that writes the response by itself hijacks the reply, and returns nothing. */
export type Handler<Key extends RouteKey> = (
  request: RequestOf<Key>,
  reply: FastifyReply,
) => Promise<Result<Key>> | (undefined extends Result<Key> ? Promise<void> : never);

interface Options extends Pick<RouteOptions, 'bodyLimit' | 'exposeHeadRoute' | 'onRequest' | 'onError'> {
  /** The handler gets the body as a Buffer, whatever media type the sender claims. */
  unparsed?: true;
}

/** A handler for each route of a table in `contract/routes`. One that needs Fastify's options comes with them. */
export type Handlers<Table> = {
  [Key in keyof Table & RouteKey]: Handler<Key> | (Options & { handler: Handler<Key> });
};

type AnyHandler = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

type AccessDeps = Deps<'sql' | 'auth' | 'revocations' | 'rates'>;

/** Applies a route's access rule and its rate limit. This runs before the request's body is read. */
async function admit(deps: AccessDeps, route: Route, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { sql, auth, revocations, rates } = deps;
  const { access, rateLimit, responses } = route;
  reply.header('cache-control', 'no-store');
  watchDatabase(sql, request, reply);
  if (access === 'anyone') return;
  const check = async (): Promise<Caller> => {
    const caller = await auth.identify(request);
    if (access === 'admin') requireAdmin(caller);
    else if (access !== 'member') {
      const taskId = readTaskId(request.params as { id: string });
      await requireRight(sql, caller, taskId, access);
      Object.assign(request, { taskId });
    }
    return caller;
  };
  // A read or a running command is cut off when its caller loses access. Any other write may be what takes it away.
  const lasts = request.method === 'GET' || responses?.[200] === 'application/x-ndjson';
  const guarded = lasts ? (): Promise<Caller> => revocations.guard(reply.raw, check) : check;
  request.caller = await (rateLimit === 'signIn' ? rates.signIn(reply, guarded) : rates.checkToken(reply, guarded));
  if (rateLimit && rateLimit !== 'signIn') await rates.count(rateLimit, reply, request.caller.id);
}

/**
 * Sends a handler's result with the declared status and media type. JSON is sent exactly as the handler returned it:
 * serialising by schema would silently drop or coerce whatever Codex, or a newer worker, has added.
 */
function respondWith(sql: Database, { audit, responses }: Route, handler: AnyHandler): AnyHandler {
  const status = Number(Object.keys(responses)[0]);
  const content = responses[status];
  return async (request, reply) => {
    const targetName = audit && (await nameTarget(sql, request));
    const result = await handler(request, reply.code(status));
    // The entry is written first, so that no call is acknowledged that the log lacks. A 202 has had no effect yet.
    if (audit && reply.statusCode !== 202) await auditCall(sql, request, { action: audit, targetName, result });
    if (reply.sent) return undefined;
    if (typeof content === 'string' && !reply.hasHeader('content-type')) reply.type(content);
    return reply.send(content ? result : undefined);
  };
}

/** Makes the server refuse to start with a route under the API's prefix that has no declaration, and so no access rule. */
export function refuseUndeclaredRoutes(app: FastifyInstance): void {
  app.addHook('onRoute', ({ method, url, config }) => {
    if (url.startsWith(apiPrefix) && !config?.declared)
      throw new Error(`${method} ${url} is not declared in services/contract/routes`);
  });
}

/** Serves every declared route. It throws unless the declarations and the handlers match one to one. */
export function serveRoutes(app: FastifyInstance, deps: AccessDeps, handlers: Handlers<Routes>): void {
  const stray = Object.keys(handlers).find((key) => !routes.some((route) => route.key === key));
  if (stray) throw new Error(`${stray} has a handler, but is not declared in services/contract/routes`);
  for (const route of routes) {
    const given = handlers[route.key] as unknown as AnyHandler | (Options & { handler: AnyHandler }) | undefined;
    if (!given) throw new Error(`${route.key} is declared, but has no handler`);
    const { handler, unparsed, onRequest = [], ...others } = typeof given === 'function' ? { handler: given } : given;
    const { method, url, query, body } = route;
    const options: RouteOptions = {
      ...others,
      method,
      url,
      config: { declared: route },
      schema: { ...(query && { querystring: query }), ...(typeof body === 'object' && { body }) },
      onRequest: [(request, reply): Promise<void> => admit(deps, route, request, reply), ...[onRequest].flat()],
      preValidation: route.lenient ? [] : async (request): Promise<void> => refuseUnknownFields(route, request),
      handler: respondWith(deps.sql, route, handler),
    };
    // Fastify chooses body parsers by plugin, so a route that takes other bodies than JSON needs a plugin of its own.
    if (!unparsed && body !== bytes) app.route(options);
    else app.register(async (scope) => void acceptAnyBody(scope, unparsed ? 'buffer' : 'stream').route(options));
  }
}
