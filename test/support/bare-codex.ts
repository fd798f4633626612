import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { asRecord, asText } from '../../services/contract/index.ts';
import { codexVendorFolder } from './codex-package.ts';
import { eventually, within } from './eventually.ts';
import type { Model } from './model/index.ts';
import { tempFolder } from './paths.ts';

export interface Notification {
  method: string;
  params: Record<string, unknown>;
}

export interface BareCodex {
  pid: number;
  workspace: string;
  notifications: Notification[];
  /** Runs a turn to its end, and gives the notifications that came during it. */
  turn(text: string, networkAccess?: string): Promise<Notification[]>;
  compact(): Promise<Notification[]>;
  stop(): Promise<void>;
}

export const externalSandbox = { type: 'externalSandbox', networkAccess: 'restricted' };

/** It takes the model's key from `MODEL_KEY`. */
export function bareCodexCommand(model: Model): string[] {
  const provider = `name="Scripted",base_url="${model.url}",wire_api="responses",env_key="MODEL_KEY"`;
  const settings = [
    'model_provider="scripted"',
    `model_providers.scripted={${provider},request_max_retries=2,stream_max_retries=2,stream_idle_timeout_ms=30000}`,
    'analytics.enabled=false',
    'features.apps=false',
    'features.plugins=false',
    'features.unbounded_connection_retries=false',
    'tools.update_plan.enabled=true',
  ].flatMap((setting) => ['-c', setting]);
  return [join(codexVendorFolder(), 'bin/codex'), 'app-server', ...settings];
}

/** The pinned Codex with a thread open, and no Berth or sandbox: for checking the model, and as a baseline. */
export async function startBareCodex(model: Model, modelName?: string, settings: string[] = []): Promise<BareCodex> {
  const command = [...bareCodexCommand(model), ...settings.flatMap((setting) => ['-c', setting])];
  return await launchBareCodex(command, { MODEL_KEY: model.apiKey }, { model: modelName, approvalPolicy: 'never' });
}

/** The same, with nothing chosen for it. `thread` has the options of `thread/start`, or of `thread/resume`. */
export async function launchBareCodex(
  [program = '', ...args]: string[],
  env: Record<string, string>,
  thread: object,
  clientName = 'berth-tests',
): Promise<BareCodex> {
  const [home, workspace] = [tempFolder('codex'), tempFolder('workspace')];
  // It exits when its input closes, so it cannot outlive the run.
  const codex = spawn(program, args, {
    env: { PATH: process.env.PATH, HOME: home, CODEX_HOME: home, ...env },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const exited = once(codex, 'exit');
  const notifications: Notification[] = [];
  const replies = new EventEmitter();
  let partial = '';
  codex.stdout.setEncoding('utf8').on('data', (text: string) => {
    const lines = (partial + text).split('\n');
    partial = lines.pop() ?? '';
    for (const message of lines.map((line) => JSON.parse(line))) {
      if (message.method) notifications.push(message);
      else replies.emit(message.id, message);
    }
  });
  const send = (message: object): void => void codex.stdin.write(`${JSON.stringify(message)}\n`);
  async function call(method: string, params: object): Promise<Record<string, unknown>> {
    const id = crypto.randomUUID();
    send({ id, method, params });
    const [{ result, error }] = await within(once(replies, id), `Codex to answer ${method}`);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  await call('initialize', {
    clientInfo: { name: clientName, version: '0' },
    capabilities: { experimentalApi: 'historyMode' in thread },
  });
  send({ method: 'initialized' });
  const options = { cwd: workspace, sandbox: 'read-only', ...thread };
  const opening = 'threadId' in thread ? 'thread/resume' : 'thread/start';
  const threadId = asText(asRecord((await call(opening, options)).thread).id);
  async function runTurn(method: string, params: object): Promise<Notification[]> {
    const from = notifications.length;
    await call(method, { threadId, ...params });
    return eventually(() => {
      const since = notifications.slice(from);
      return since.some(({ method, params }) => method === 'turn/completed' && params.threadId === threadId) && since;
    });
  }
  return {
    pid: codex.pid ?? 0,
    workspace,
    notifications,
    turn: (text, networkAccess = externalSandbox.networkAccess) =>
      runTurn('turn/start', { input: [{ type: 'text', text }], sandboxPolicy: { ...externalSandbox, networkAccess } }),
    compact: () => runTurn('thread/compact/start', {}),
    async stop() {
      codex.stdin.end();
      codex.kill();
      await within(exited, 'Codex to exit');
    },
  };
}
