import type { FastifyPluginAsync } from 'fastify';
import { type Database, pingDatabase } from '../../store/database.ts';

export const healthRoutes: FastifyPluginAsync<{ sql: Database }> = async (app, { sql }) => {
  app.get('/healthz', async () => ({ status: 'ok' }));

  // A task is accepted once it is a row, so the database is all that readiness needs.
  app.get('/readyz', { handlerTimeout: 3000 }, async () => {
    await pingDatabase(sql);
    return { status: 'ok' };
  });
};
