import type { FastifyPluginAsync } from 'fastify';
import { requireBearer } from '../access/auth.ts';
import type { Bridges } from '../bridges.ts';
import { HttpProblem } from '../problems.ts';

export const mcpRoutes: FastifyPluginAsync<{ bridges: Bridges }> = async (app, { bridges }) => {
  app.post('/mcp', async (request, reply) => {
    const token = requireBearer(request.headers);
    for (const [name, value = ''] of Object.entries(reply.getHeaders())) reply.raw.setHeader(name, value);
    await bridges.serveMcp(token, request.raw, reply.hijack().raw, request.body);
  });

  // The protocol's way to say that there is no stream to listen to, and no session to end.
  app.route({
    method: ['GET', 'DELETE'],
    url: '/mcp',
    schema: { hide: true },
    handler: (_request, reply) => {
      reply.header('allow', 'POST');
      throw new HttpProblem(405, 'post_only', 'This MCP server keeps no sessions. Send each message in a POST.');
    },
  });
};
