import type { IncomingHttpHeaders } from 'node:http';
import { type Dispatcher, request } from 'undici';
import { asRecord, asText, networkCause } from '../contract/index.ts';
import type { ModelProvider } from '../store/db/settings.ts';
import { requestHeaders, responseHeaders } from './codex-headers.ts';
import { kindOfUrl } from './provider-kind.ts';
import { isMissingModel, providerUrl } from './provider-settings.ts';
import { isWrongKey, quoteProvider, readRefusal } from './read-refusal.ts';

export type Endpoint = 'responses' | 'alpha/search';

export interface ModelRequest {
  /** The default is `responses`. */
  endpoint?: Endpoint;
  body: Record<string, unknown>;
  headers: IncomingHttpHeaders;
  signal: AbortSignal;
}

export interface ModelStream {
  headers: IncomingHttpHeaders;
  /** Server-sent events, or for a search, JSON. */
  body: AsyncIterable<Uint8Array>;
}

/** Answers a Responses API request, or throws a `ModelError`. */
export type Upstream = (request: ModelRequest) => Promise<ModelStream>;

/** A failed model request. Its message is shown to the user, so it must never contain a key. */
export class ModelError extends Error {
  /** How long to wait before Codex tries again. Null when trying again cannot help. */
  readonly retryAfterMs: number | null;
  readonly code: string;

  constructor(message: string, retryAfterMs: number | null = null, code = '') {
    super(message);
    this.retryAfterMs = retryAfterMs;
    this.code = code;
  }
}

/** The provider will refuse every request until a time that it has named. */
export class QuotaError extends ModelError {
  /** In epoch milliseconds. */
  readonly until: number;

  constructor(message: string, until: number) {
    super(message);
    this.until = Math.min(until, Date.now() + longestQuotaMs);
  }
}

/** What to do about a wrong key or address depends on where the provider was set. */
const cures = {
  environment: { key: 'Set OPENAI_API_KEY, restart Berth, and retry.', address: 'Check OPENAI_BASE_URL' },
  saved: { key: 'Save the right key under Settings, and retry.', address: "Check the model's URL under Settings" },
  chatGpt: {
    key: 'Sign in with ChatGPT again under Settings, and retry.',
    address: "Check the worker's connection to ChatGPT",
  },
};

export interface Provider extends ModelProvider {
  source: keyof typeof cures;
  headers?: Record<string, string>;
  /** Connects only to addresses that have passed the address rules. */
  dispatcher?: Dispatcher;
  /** Called with the headers of every response, including errors. */
  onHeaders?: (headers: IncomingHttpHeaders) => void;
}

const longestRetryMs = 60_000;
const longestQuotaMs = 32 * 24 * 3600_000;

async function explain(
  response: Dispatcher.ResponseData,
  { baseUrl, apiKey, source }: Provider,
  model: string,
): Promise<ModelError> {
  const { statusCode: status } = response;
  const refusal = await readRefusal(status, response.headers, response.body);
  const { message, code, waitMs } = refusal;
  const said = quoteProvider(message, apiKey);
  const provider = `The model provider at ${new URL(baseUrl).host}`;
  const answered = `${provider} answered ${status}${said && `: ${said}`}.`;
  if (isWrongKey(status, said)) {
    const cause = apiKey ? 'refused the API key' : 'needs an API key';
    return new ModelError(`${provider} ${cause} (401). ${cures[source].key}`, null, 'invalid_api_key');
  }
  if (status === 401) return new ModelError(`${answered} ${cures[source].key}`);
  if (refusal.isOverflow) return new ModelError(answered, null, 'context_length_exceeded');
  if (isMissingModel(status, code, said)) {
    return new ModelError(
      `${provider} has no model ${model} for this ${source === 'chatGpt' ? 'plan' : 'key'}.`,
      null,
      'model_not_found',
    );
  }
  if (status < 400 || status === 404 || status === 405) {
    const hint = source === 'chatGpt' ? '' : ': it must serve the Responses API, and usually ends in /v1';
    return new ModelError(`${answered} ${cures[source].address}${hint}.`);
  }
  if (refusal.isOutOfCredit) return new ModelError(answered, null, code);
  if (status === 429 && (refusal.isPlanLimit || waitMs > longestRetryMs))
    return new QuotaError(answered, Date.now() + waitMs);
  const isTransient = status >= 500 || status === 408 || status === 429;
  return new ModelError(answered, isTransient ? Math.min(waitMs, longestRetryMs) : null, code);
}

/** Sends requests to a provider. The key is added here, in the worker, so that a sandbox never sees it. */
export function providerUpstream(provider: Provider, timeoutMs: number): Upstream {
  const kind = provider.source === 'chatGpt' ? 'chatGpt' : kindOfUrl(provider.baseUrl);
  return async ({ endpoint = 'responses', body, headers, signal }) => {
    const isStream = endpoint === 'responses';
    const response = await request(providerUrl(provider.baseUrl, endpoint), {
      dispatcher: provider.dispatcher,
      method: 'POST',
      headers: {
        ...requestHeaders(kind, headers, body),
        ...provider.headers,
        'content-type': 'application/json',
        accept: isStream ? 'text/event-stream' : '*/*',
        ...(provider.apiKey && { authorization: `Bearer ${provider.apiKey}` }),
      },
      // The parsed body is sent, not the sandbox's own bytes, which the provider might parse differently from the
      // policy check.
      body: JSON.stringify(body),
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
      signal,
    }).catch((error: unknown) => {
      const where = `The model provider at ${new URL(provider.baseUrl).host}`;
      if (asRecord(error).code === 'UND_ERR_HEADERS_TIMEOUT') {
        throw new ModelError(
          `${where} did not answer in ${timeoutMs / 1000} seconds (BERTH_MODEL_TIMEOUT_SECONDS).`,
          0,
        );
      }
      throw new ModelError(`${where} cannot be reached: ${networkCause(error)}. ${cures[provider.source].address}.`, 0);
    });
    provider.onHeaders?.(response.headers);
    const wrongTypes = isStream ? /html|application\/json/ : /html/;
    if (response.statusCode !== 200 || wrongTypes.test(String(response.headers['content-type']))) {
      throw await explain(response, provider, asText(body.model));
    }
    return { headers: responseHeaders(response.headers), body: response.body };
  };
}
