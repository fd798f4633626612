import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { Type } from 'typebox';
import { checkApiKey, checkBaseUrl, checkModelName, openAiBaseUrl, type Setup } from '../../contract/index.ts';
import type { Database } from '../../store/database.ts';
import { readSavedModel, saveModel } from '../../store/settings.ts';
import { listLiveWorkers } from '../../store/workers.ts';
import { checkProvider } from '../check-provider.ts';
import { closed, OptionalText, unlessBlank } from '../inputs.ts';
import { badRequest, HttpProblem } from '../problems.ts';

interface Deps {
  sql: Database;
  secretKey: string;
}

async function readSetup({ sql, secretKey }: Deps): Promise<Setup> {
  const live = await listLiveWorkers(sql);
  const workers = live.map(({ sandbox, slots }) => ({ sandbox, slots }));
  // Only workers call the model, so it is their environment that counts, not this process's.
  const fromEnvironment = live.find((worker) => worker.model)?.model;
  if (fromEnvironment) return { model: { source: 'environment', ...fromEnvironment }, workers };
  const saved = await readSavedModel(sql, secretKey);
  if (!saved || saved === 'unreadable') return { model: { source: null, baseUrl: null, name: null }, workers };
  return { model: { source: 'saved', baseUrl: saved.baseUrl, name: saved.name }, workers };
}

export const setupRoutes: FastifyPluginAsyncTypebox<Deps> = async (app, deps) => {
  app.get('/setup', () => readSetup(deps));

  const body = Type.Object({ apiKey: OptionalText, baseUrl: OptionalText, model: OptionalText }, closed);
  app.put('/setup/model', { schema: { body } }, async (request) => {
    const apiKey = unlessBlank(request.body.apiKey, checkApiKey, 'The API key') ?? null;
    const baseUrl = unlessBlank(request.body.baseUrl, checkBaseUrl, 'The base URL');
    const name = unlessBlank(request.body.model, checkModelName, 'The model') ?? null;
    if (!apiKey && !baseUrl) throw badRequest('Give an API key, the URL of an OpenAI-compatible server, or both.');
    if ((await readSetup(deps)).model.source === 'environment') {
      const detail =
        "The model is set by OPENAI_API_KEY or OPENAI_BASE_URL in a worker's environment. Change it there.";
      throw new HttpProblem(409, 'model_set_by_environment', detail);
    }
    const model = { apiKey, baseUrl: baseUrl ?? openAiBaseUrl, name };
    await checkProvider(model);
    await saveModel(deps.sql, deps.secretKey, model);
    return await readSetup(deps);
  });
};
