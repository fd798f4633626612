import { spawn } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { ModelListResponse } from '../../generated/codex/v2/ModelListResponse.ts';
import type { ModelChoice } from '../../services/contract/index.ts';

const timeoutMs = 30_000;

interface Settings {
  dataDir: string;
  version: string;
  codexBin: string | null;
  codexConfig: string;
}

/** Asks an App Server on the worker's own machine. It gets no thread, so no agent runs. */
export async function listModels({ dataDir, version, codexBin, codexConfig }: Settings): Promise<ModelChoice[]> {
  const home = await mkdtemp(join(dataDir, 'codex-home-'));
  await writeFile(join(home, 'config.toml'), codexConfig);
  const pinned = [process.execPath, createRequire(import.meta.url).resolve('@openai/codex/bin/codex.js')];
  // `codexBin` is a build for Linux.
  const [program = '', ...args] = codexBin && process.platform === 'linux' ? [codexBin] : pinned;
  const codex = spawn(program, [...args, 'app-server'], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, CODEX_HOME: home },
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: timeoutMs,
  });
  const closed = new Promise((resolve) => codex.on('error', resolve).on('close', resolve));
  const send = (message: object): void => void codex.stdin.write(`${JSON.stringify(message)}\n`);
  codex.stdin.on('error', () => {});
  try {
    send({ id: 'initialize', method: 'initialize', params: { clientInfo: { name: 'berth', version } } });
    const models: ModelListResponse['data'] = [];
    for await (const line of createInterface({ input: codex.stdout })) {
      const { id, result, error } = JSON.parse(line);
      if (error) throw new Error(error.message);
      if (id === undefined) continue;
      if (id === 'initialize') send({ method: 'initialized' });
      else models.push(...result.data);
      if (id === 'initialize' || result.nextCursor) {
        send({ id: 'list', method: 'model/list', params: { cursor: result.nextCursor } });
        continue;
      }
      return models.map((model) => ({
        id: model.model,
        name: model.displayName,
        description: model.description,
        isDefault: model.isDefault,
        efforts: model.supportedReasoningEfforts.map(({ reasoningEffort }) => reasoningEffort),
        defaultEffort: model.defaultReasoningEffort,
      }));
    }
    throw new Error('it ended without an answer');
  } finally {
    codex.kill();
    await closed;
    await rm(home, { recursive: true, force: true, maxRetries: 3 });
  }
}
