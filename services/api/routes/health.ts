import type { FastifyPluginAsync } from 'fastify';
import { type Database, pingDatabase } from '../../store/database.ts';
import { watchDatabase } from '../watch-database.ts';

export const healthRoutes: FastifyPluginAsync<{ sql: Database }> = async (app, { sql }) => {
  app.get('/healthz', async () => ({ status: 'ok' }));

  // A task is accepted once it is a row, so the database is all that readiness needs.
  app.get('/readyz', async (request, reply) => {
    watchDatabase(sql, request, reply);
    await pingDatabase(sql);
    return { status: 'ok' };
  });
};
