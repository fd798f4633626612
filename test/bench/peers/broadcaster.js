// The least that a server of event streams can be. It stores nothing. Its arguments are how to start Codex.
import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const [program, ...args] = process.argv.slice(2);
const readers = new Map();
const agents = new Map();

function broadcast(topic, line) {
  for (const reader of readers.get(topic) ?? []) reader.write(`data: ${line}\n\n`);
}

function agentOf(topic) {
  if (!agents.has(topic)) {
    const home = mkdtempSync(`${process.cwd()}/home-`);
    const env = { ...process.env, HOME: home, CODEX_HOME: home };
    const agent = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
    createInterface({ input: agent.stdout }).on('line', (line) => broadcast(topic, line));
    agents.set(topic, agent);
  }
  return agents.get(topic);
}

const server = createServer(async (request, response) => {
  const [, route, topic] = request.url.split('/');
  if (route === 'events') {
    readers.set(topic, (readers.get(topic) ?? new Set()).add(response));
    response.on('close', () => readers.get(topic).delete(response));
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': open\n\n');
    return;
  }
  const line = await text(request);
  if (route === 'codex') agentOf(topic).stdin.write(`${line}\n`);
  else broadcast(topic, line);
  response.end();
}).listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
