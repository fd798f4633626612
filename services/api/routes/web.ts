import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyPluginAsync } from 'fastify';
import { asRecord, asText } from '../../contract/index.ts';
import type { Auth } from '../auth.ts';

/** The app's own files hold no data, so they need no token. The app asks for one when the API refuses it. */
export const webRoutes: FastifyPluginAsync<{ auth: Auth; webDir: string }> = async (app, { auth, webDir }) => {
  await app.register(fastifyStatic, {
    root: join(webDir, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
    preCompressed: true,
  });

  for (const path of ['/', '/tasks/*']) {
    app.get(path, (_request, reply) =>
      reply.header('cache-control', 'no-cache').sendFile('index.html', webDir, { cacheControl: false }),
    );
  }

  // The redirect takes the token out of the address bar.
  app.get('/sign-in', (request, reply) => {
    const known = auth.isToken(asText(asRecord(request.query).token));
    if (known) auth.setCookie(reply);
    return reply.header('cache-control', 'no-store').redirect(known ? '/' : '/?sign-in=failed', 303);
  });
};
