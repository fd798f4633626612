import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { Type } from 'typebox';
import { webhookTypes } from '../../contract/index.ts';
import { listDeliveries } from '../../store/automation/deliveries.ts';
import { deleteOwned } from '../../store/automation/owned.ts';
import { addWebhook, listWebhooks, updateWebhook } from '../../store/automation/webhooks.ts';
import type { Database } from '../../store/database.ts';
import { seal } from '../../store/seal.ts';
import { newSigningSecret } from '../automation/verify-call.ts';
import { closed, IdParams, PageQuery, readOwned, readPageQuery } from '../inputs.ts';
import { badRequest } from '../problems.ts';
import { writeSecret } from '../write-secret.ts';

const NewWebhook = Type.Object(
  {
    url: Type.String({ maxLength: 2048 }),
    events: Type.Optional(Type.Array(Type.Enum([...webhookTypes]), { minItems: 1, maxItems: webhookTypes.length })),
    paused: Type.Optional(Type.Boolean()),
  },
  closed,
);

/** The address rules are the worker's, and are applied to each delivery. */
function readUrl(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : null;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:')
    throw badRequest('url must begin with https:// or http://.');
  if (url.username || url.password) throw badRequest('url holds a password. Have the receiver check the signature.');
  return url.href;
}

export const webhookRoutes: FastifyPluginAsyncTypebox<{ sql: Database; secretKey: string }> = async (app, deps) => {
  const { sql, secretKey } = deps;

  app.get('/webhooks', async ({ caller }) => ({ items: await listWebhooks(sql, caller.id) }));

  app.post('/webhooks', { schema: { body: NewWebhook } }, async (request, reply) => {
    const { body, caller } = request;
    const settings = { events: [...webhookTypes], paused: false, ...body, url: readUrl(body.url) };
    const secret = newSigningSecret();
    const made = await writeSecret(deps, request, async (tx) => ({
      ...(await addWebhook(tx, caller.id, settings, seal(secretKey, secret))),
      secret,
    }));
    return reply.code(201).send(made);
  });

  app.patch('/webhooks/:id', { schema: { params: IdParams, body: Type.Partial(NewWebhook, closed) } }, (request) => {
    const { url } = request.body;
    const change = { ...request.body, ...(url !== undefined && { url: readUrl(url) }) };
    return sql.begin((tx) => updateWebhook(tx, readOwned(request), change));
  });

  app.delete('/webhooks/:id', { schema: { params: IdParams } }, async (request, reply) => {
    await deleteOwned(sql, 'webhook', readOwned(request));
    return reply.code(204).send();
  });

  app.get('/webhooks/:id/deliveries', { schema: { params: IdParams, querystring: PageQuery } }, (request) =>
    listDeliveries(sql, readOwned(request), readPageQuery(request.query)),
  );
};
