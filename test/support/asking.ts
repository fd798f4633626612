import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { makeRepo } from './git.ts';
import type { Step } from './model/index.ts';
import { tempFolder } from './paths.ts';
import type { Env } from './run-berth.ts';

/** Settings under which Codex can ask every kind of thing. The MCP server starts only in a repository from `mcpRepo`. */
export function askingSettings(): Env {
  const file = join(tempFolder('config'), 'codex.toml');
  const lines = [
    '\ufeffmodel_provider = "overruled"',
    '[features]',
    'default_mode_request_user_input = true',
    'request_permissions_tool = true',
    '[mcp_servers.hosting]',
    'command = "node"',
    'args = ["/workspace/server.mjs"]',
  ];
  writeFileSync(file, lines.join('\r\n'));
  return { BERTH_CODEX_CONFIG: file };
}

export function mcpRepo(): Promise<string> {
  const entryPoints = [join(import.meta.dirname, 'mcp-server.js')];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, format: 'esm', platform: 'node', write: false });
  return makeRepo({ 'server.mjs': outputFiles[0]?.text ?? '' });
}

const options = [
  { label: 'Postgres', description: 'A server' },
  { label: 'SQLite', description: 'A file' },
];

/** The first two need `classicModel`. */
export const asks = {
  question: {
    tool: {
      name: 'request_user_input',
      args: { questions: [{ id: 'db', header: 'Storage', question: 'Which database?', options }] },
    },
  },
  permissions: {
    tool: {
      name: 'request_permissions',
      args: { reason: 'To cache packages', permissions: { file_system: { write: ['/opt/cache'] } } },
    },
  },
  deploy: { tool: { name: 'mcp__hosting__deploy', args: {} } },
} satisfies Record<string, Step>;

/** The reviewer's answer, in the form that Codex asks a model for. */
export function reviewWith(
  summary: string,
  findings: { title: string; body: string; path: string; start: number; end: number }[],
): Step {
  const found = findings.map(({ title, body, path, start, end }) => ({
    title,
    body,
    confidence_score: 0.9,
    priority: 1,
    code_location: { absolute_file_path: `/workspace/${path}`, line_range: { start, end } },
  }));
  const verdict = {
    overall_correctness: 'patch is incorrect',
    overall_explanation: summary,
    overall_confidence_score: 0.8,
  };
  return { say: JSON.stringify({ findings: found, ...verdict }) };
}
