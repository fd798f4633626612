import type { FastifyPluginAsync } from 'fastify';
import type { Registry } from 'prom-client';
import { type Database, pingDatabase } from '../../store/database.ts';
import type { Auth } from '../access/auth.ts';
import { HttpProblem } from '../problems.ts';
import { watchDatabase } from '../watch-database.ts';

export const healthRoutes: FastifyPluginAsync<{ sql: Database; auth: Auth; registry: Registry }> = async (
  app,
  { sql, auth, registry },
) => {
  app.get('/healthz', async () => ({ status: 'ok' }));

  // A scraper calls the process itself. What has come through a proxy may be from anyone.
  app.get('/metrics', { schema: { hide: true } }, async (request, reply) => {
    const isForwarded = ['x-forwarded-for', 'x-real-ip', 'forwarded'].some((name) => name in request.headers);
    if (isForwarded && (await auth.identify(request)).role !== 'admin')
      throw new HttpProblem(403, 'admins_only', 'Through a proxy, only an admin may read the metrics.');
    return reply.type(registry.contentType).send(await registry.metrics());
  });

  // A task is accepted once it is a row, so the database is all that readiness needs.
  app.get('/readyz', async (request, reply) => {
    watchDatabase(sql, request, reply);
    await pingDatabase(sql);
    return { status: 'ok' };
  });
};
