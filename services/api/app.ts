import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import sse from '@fastify/sse';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import type { Bus } from '../bus/bus.ts';
import { limits } from '../contract/index.ts';
import type { Database } from '../store/database.ts';
import { Auth, type AuthSettings } from './auth.ts';
import { HttpProblem, sendProblem } from './problems.ts';
import { commandRoutes } from './routes/commands.ts';
import { eventRoutes } from './routes/events.ts';
import { healthRoutes } from './routes/health.ts';
import { historyRoutes } from './routes/history.ts';
import { setupRoutes } from './routes/setup.ts';
import { taskRoutes } from './routes/tasks.ts';
import { webRoutes } from './routes/web.ts';
import { Feeds } from './stream/feeds.ts';
import type { StreamTiming } from './stream/stream-events.ts';
import { watchDatabase } from './watch-database.ts';

export interface ApiDeps {
  sql: Database;
  bus: Bus;
  log: FastifyBaseLogger;
  auth: AuthSettings;
  timing: StreamTiming;
  webDir: string;
}

const contentSecurityPolicy = {
  useDefaults: false,
  directives: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
};

/** JSON alone. No body, or an empty one, counts as `{}`, which is all that some routes need. */
function acceptJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addHook('preValidation', async (request) => {
    if (request.body === undefined) request.body = {};
  });
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body: string, done) => {
    if (body === '') done(null, undefined);
    else void parse(request, body, done);
  });
}

export async function buildApi({ sql, bus, log, timing, webDir, ...deps }: ApiDeps): Promise<FastifyInstance> {
  const auth = new Auth(deps.auth);
  const feeds = new Feeds(sql, bus);
  const app = Fastify({
    loggerInstance: log,
    // A request's URL can hold the token.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: limits.bodyBytes,
    forceCloseConnections: true,
    frameworkErrors: sendProblem,
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false, allowUnionTypes: true } },
  });
  acceptJson(app);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler((request, reply) => {
    const detail = `There is no route for ${request.method} ${request.url.split('?')[0]}. The API is under /api/v1.`;
    sendProblem(new HttpProblem(404, 'route_not_found', detail), request, reply);
  });
  app.addHook('preClose', async () => feeds.close());
  await app.register(cookie);
  await app.register(helmet, { contentSecurityPolicy, hsts: false, referrerPolicy: { policy: 'same-origin' } });
  await app.register(sse);
  await app.register(healthRoutes, { sql });
  await app.register(webRoutes, { auth, webDir });
  await app.register(
    async (api) => {
      api.addHook('onRequest', async (request, reply) => {
        reply.header('cache-control', 'no-store');
        auth.check(request);
        watchDatabase(sql, request, reply);
      });
      api.post('/session', (_request, reply) => {
        auth.setCookie(reply);
        return reply.code(204).send();
      });
      await api.register(setupRoutes, { sql, secretKey: deps.auth.secretKey });
      await api.register(taskRoutes, { sql, bus });
      await api.register(commandRoutes, { sql, bus });
      await api.register(historyRoutes, { sql, bus });
      await api.register(eventRoutes, { sql, feeds, timing });
    },
    { prefix: '/api/v1' },
  );
  return app;
}
