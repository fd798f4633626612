import { randomBytes } from 'node:crypto';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { WaitOptions } from '../eventually.ts';
import { closeServer, listen } from '../listen.ts';
import { chooseReply } from './choose-reply.ts';
import { Gates } from './gates.ts';
import { type ModelResponse, playReply, refuse } from './play-reply.ts';
import { readScript, type Step } from './script.ts';
import { errorBody, type RequestBody } from './wire.ts';

/** Codex's default, which calls its tools from JavaScript. */
export const codeModeModel = 'gpt-6.3-astra';
export const classicModel = 'gpt-5.5';

export interface ModelRequest {
  /** In epoch milliseconds, with a fraction. */
  at: number;
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  /** Null for a request with no JSON body. */
  body: RequestBody | null;
}

export interface ModelOptions {
  apiKey?: string;
  models?: string[];
}

export interface Model {
  /** A value for OPENAI_BASE_URL. */
  url: string;
  apiKey: string;
  /** Every request to any route, refused or not, in order of arrival. */
  requests: ModelRequest[];
  /** Every response that has ended, in order of ending. */
  responses: (ModelResponse & { request: ModelRequest })[];
  /** Gives a script to every prompt that holds `words` and has none of its own. Returns the words. */
  teach(words: string, steps: Step[]): string;
  reached(gate: string, options?: WaitOptions): Promise<void>;
  release(gate: string): void;
  stop(): Promise<void>;
}

export function now(): number {
  return performance.timeOrigin + performance.now();
}

/** Starts a Responses API server on loopback that acts out the script in each conversation's prompt. */
export async function startModel(options: ModelOptions = {}): Promise<Model> {
  const { apiKey = `sk-test-${randomBytes(16).toString('hex')}`, models = [codeModeModel, classicModel] } = options;
  const requests: Model['requests'] = [];
  const responses: Model['responses'] = [];
  const gates = new Gates();
  const attempts = new Map<string, number>();
  const taught = new Map<string, Step[]>();
  const scriptOf = (text: string): Step[] | undefined =>
    readScript(text) ?? [...taught].find(([words]) => text.includes(words))?.[1];

  async function answer(request: ModelRequest, response: ServerResponse, record: ModelResponse): Promise<void> {
    const { method, path, headers, body } = request;
    const decline = (status: number, code: string | null, message: string): void => {
      record.outcome = 'refused';
      refuse(response, status, errorBody(message, code));
    };
    const key = headers.authorization?.replace(/^Bearer /, '') ?? '';
    if (key !== apiKey) return decline(401, 'invalid_api_key', `Incorrect API key provided: ${key}.`);
    if (headers.upgrade) return decline(426, null, 'This server speaks only HTTP.');
    if (method === 'GET' && path === '/v1/models') {
      record.outcome = 'completed';
      // Codex reads `models`, and falls back on its own catalogue when that is empty.
      const list = { object: 'list', data: models.map((id) => ({ id, object: 'model' })), models: [] };
      return void response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(list));
    }
    if (method !== 'POST' || path !== '/v1/responses') return decline(404, null, `Invalid URL (${method} ${path})`);
    if (!body) return decline(400, null, 'The body is not JSON.');
    if (!models.includes(body.model)) {
      return decline(404, 'model_not_found', `The model \`${body.model}\` does not exist or you lack access to it.`);
    }
    const input = Array.isArray(body.input) ? body.input : [{ role: 'user', content: body.input }];
    const reply = chooseReply({ ...body, input }, scriptOf);
    const attempt = (attempts.get(reply.key) ?? 0) + 1;
    attempts.set(reply.key, attempt);
    await playReply(reply, { response, gates, record, attempt });
  }

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const at = now();
    const { method = '', url = '', headers } = incoming;
    const body = (await json(incoming).catch(() => null)) as RequestBody | null;
    const request = { at, method, path: url.replace(/\?.*/, ''), headers, body };
    const record: ModelResponse = { outcome: 'abandoned', status: 0, text: '' };
    requests.push(request);
    response.once('close', () => {
      responses.push({ ...record, status: response.headersSent ? response.statusCode : 0, request });
    });
    await answer(request, response, record).catch((error) => {
      if (response.headersSent) response.destroy();
      else refuse(response, 400, errorBody(`The script is faulty: ${error}`, null));
    });
  }

  const server = createServer({ keepAliveTimeout: 600_000 }, handle);
  return {
    url: `http://127.0.0.1:${await listen(server)}/v1`,
    apiKey,
    requests,
    responses,
    teach(words, steps) {
      taught.set(words, steps);
      return words;
    },
    reached: (gate, waitOptions) => gates.reached(gate, waitOptions),
    release: (gate) => gates.release(gate),
    stop: () => closeServer(server),
  };
}
