import { asNumber, asRecord, asRecords, asText, limits, networkCause, type ProviderModel } from '../contract/index.ts';
import { type Answer, answerDeadlineMs, askForWord, type Caller, readOptional } from './ask-provider.ts';
import { isMissingModel, likelyBaseUrls, providerUrl } from './provider-settings.ts';
import { isWrongKey, quoteProvider } from './read-refusal.ts';

export interface ProviderProblem {
  code: 'provider_unreachable' | 'wrong_key' | 'unknown_model' | 'no_responses_api' | 'model_refused' | 'small_context';
  detail: string;
}

export interface Probe {
  /** Where the API turned out to be. */
  baseUrl: string;
  /** Those that answered, with any context sizes that the server told. */
  models: ProviderModel[];
  problem?: ProviderProblem;
}

export interface ProbeTarget extends Caller {
  baseUrl: string;
  /** Each gets a request of its own. */
  models: ProviderModel[];
  /** Nobody named the one model: it is what Codex would choose. */
  isCodexDefault?: boolean;
}

type Failure = Exclude<Answer, { ok: true }>;

async function listServed(baseUrl: string, caller: Caller): Promise<Record<string, unknown>[]> {
  return asRecords((await readOptional(providerUrl(baseUrl, 'models'), caller)).data);
}

async function explainMissing(target: ProbeTarget, model: string, { code }: Failure): Promise<string> {
  const { baseUrl, isCodexDefault } = target;
  const lacks = `${baseUrl} has no model ${model}${isCodexDefault ? ", which is Codex's default, so name a model" : ''}.`;
  // Azure's list has the models that could be deployed, and none of those names would work.
  if (code === 'DeploymentNotFound') return `${lacks} At Azure, give the name of a deployment.`;
  const names = (await listServed(baseUrl, target)).slice(0, 12).map(({ id }) => asText(id).slice(0, 200));
  return names.length > 0 ? `${lacks} It offers ${names.join(', ')}.` : lacks;
}

async function explain(target: ProbeTarget, model: string, failure: Failure): Promise<ProviderProblem> {
  const { baseUrl, apiKey } = target;
  const { status, isStream, code, message } = failure;
  const said = quoteProvider(message, apiKey);
  if (isMissingModel(status, code, message))
    return { code: 'unknown_model', detail: await explainMissing(target, model, failure) };
  if (isWrongKey(status, said)) {
    const cause = apiKey ? 'refused this API key. Check the key, and copy it again' : 'needs an API key';
    return { code: 'wrong_key', detail: `${baseUrl} ${cause}.` };
  }
  if (!isStream && (status < 400 || status === 404 || status === 405)) {
    const detail = `${baseUrl} does not serve the Responses API: it answered ${status} at /responses. Check the URL. A server that has only Chat Completions needs LiteLLM in front of it.`;
    return { code: 'no_responses_api', detail };
  }
  const how = isStream ? 'began an answer, and did not finish it' : `answered ${status}`;
  return { code: 'model_refused', detail: `Asked for ${model}, ${baseUrl} ${how}${said && `: ${said}`}.` };
}

async function tryModel(target: ProbeTarget, model: string): Promise<ProviderProblem | undefined> {
  const { baseUrl } = target;
  try {
    const answer = await askForWord(providerUrl(baseUrl, 'responses'), target, model);
    return answer.ok ? undefined : await explain(target, model, answer);
  } catch (error) {
    const isSlow = asRecord(error).name === 'TimeoutError';
    const cause = isSlow ? `${model} did not answer in ${answerDeadlineMs / 1000} seconds` : networkCause(error);
    const cure = /not a public address/.test(cause)
      ? 'An admin can allow it in BERTH_PRIVATE_HOSTS'
      : 'Check the URL, and that the server is up';
    return { code: 'provider_unreachable', detail: `Berth cannot reach ${baseUrl}: ${cause}. ${cure}.` };
  }
}

/** Finds which of the likely base URLs has the API. A server may want a key even at a path that it does not have. */
async function findBaseUrl(target: ProbeTarget, model: string): Promise<Omit<Probe, 'models'>> {
  let best: ProviderProblem | undefined;
  for (const baseUrl of likelyBaseUrls(target.baseUrl)) {
    const problem = await tryModel({ ...target, baseUrl }, model);
    if (problem?.code === 'provider_unreachable') return { baseUrl: target.baseUrl, problem };
    if (problem?.code !== 'no_responses_api' && problem?.code !== 'wrong_key') return { baseUrl, problem };
    if (best?.code !== 'wrong_key' && (problem.code === 'wrong_key' || baseUrl === target.baseUrl)) best = problem;
  }
  return { baseUrl: target.baseUrl, problem: best };
}

/** vLLM lists each model's size. Ollama tells the size that it has loaded a model with, as it has just done. */
async function askContextSize(target: ProbeTarget, model: string): Promise<number | undefined> {
  const isIt = (name: unknown): boolean => name === model || name === `${model}:latest`;
  const listed = (await listServed(target.baseUrl, target)).find(({ id }) => isIt(id));
  // Ollama lists every name with a tag.
  if (!asText(listed?.id).includes(':') || listed?.max_model_len) return asNumber(listed?.max_model_len) || undefined;
  const { models } = await readOptional(new URL('../api/ps', providerUrl(target.baseUrl, '')), target);
  return asNumber(asRecords(models).find(({ name }) => isIt(name))?.context_length) || undefined;
}

/** Sends each model a tiny request, so that whatever would fail a task is found first. It mends a URL that is nearly right. */
export async function probeProvider(given: ProbeTarget): Promise<Probe> {
  const target = { ...given };
  const models: ProviderModel[] = [];
  for (const model of given.models) {
    const { baseUrl, problem } =
      models.length === 0
        ? await findBaseUrl(target, model.name)
        : { baseUrl: target.baseUrl, problem: await tryModel(target, model.name) };
    if (problem) return { baseUrl, models, problem };
    target.baseUrl = baseUrl;
    const contextTokens = model.contextTokens ?? (await askContextSize(target, model.name));
    if (contextTokens !== undefined && contextTokens < limits.leastContextTokens) {
      const detail = `${baseUrl} gives ${model.name} a context of ${contextTokens} tokens, and Codex needs at least ${limits.leastContextTokens}. Raise it to 64000, with OLLAMA_CONTEXT_LENGTH for Ollama or --max-model-len for vLLM.`;
      return { baseUrl, models, problem: { code: 'small_context', detail } };
    }
    models.push({ ...model, contextTokens });
  }
  return { baseUrl: target.baseUrl, models };
}
