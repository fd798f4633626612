// A real MCP server, with one tool that asks a person where to deploy. Tests bundle it, and run it in a sandbox.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'hosting', version: '1.0.0' });
server.registerTool('deploy', { description: 'Deploys the app' }, async () => {
  const answer = await server.server.elicitInput({
    message: 'Where should it go?',
    requestedSchema: {
      type: 'object',
      properties: {
        region: { type: 'string', title: 'Region', enum: ['north', 'south'] },
        replicas: { type: 'integer', title: 'Replicas', minimum: 1, maximum: 5, default: 2 },
        notify: { type: 'boolean', title: 'Tell the team' },
      },
      required: ['region'],
    },
  });
  return { content: [{ type: 'text', text: `${answer.action} ${JSON.stringify(answer.content ?? null)}` }] };
});
await server.connect(new StdioServerTransport());
