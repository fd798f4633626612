import { backOff } from './back-off.ts';
import { BerthError, isTransient } from './berth-error.ts';

export interface ClientOptions {
  /** The server's origin. A page that the server itself serves leaves it out. */
  url?: string;
  /** Left out, the browser's sign-in cookie is used. */
  token?: string;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Calls with one key take effect once. Each call makes its own by default. */
  idempotencyKey?: string;
}

const attempts = 4;

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function newIdempotencyKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('-');
}

/** Signs requests in, turns refusals into errors, and tries again where that is safe. */
export class Transport {
  readonly base: string;
  readonly #origin: string;
  readonly #headers: Record<string, string>;

  constructor({ url = '', token }: ClientOptions) {
    this.#origin = url.replace(/\/+$/, '');
    this.base = `${this.#origin}/api/v1`;
    this.#headers = token ? { authorization: `Bearer ${token}` } : {};
  }

  readonly openStream = (path: string, signal: AbortSignal): Promise<Response> =>
    this.#fetch(path, { signal }, { accept: 'text/event-stream' });

  /** Every attempt carries the same idempotency key, so a lost reply cannot double a write. */
  async call(method: string, path: string, body: object | undefined, options: CallOptions = {}): Promise<Response> {
    const { signal, idempotencyKey = newIdempotencyKey() } = options;
    const isFile = body instanceof Blob;
    const headers: Record<string, string> = body
      ? { 'content-type': `application/${isFile ? 'octet-stream' : 'json'}` }
      : {};
    if (method !== 'GET') headers['idempotency-key'] = idempotencyKey;
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#fetch(path, { method, signal, body: isFile ? body : body && JSON.stringify(body) }, headers);
      } catch (error) {
        if (attempt === attempts || signal?.aborted || !isTransient(error)) throw error;
        await backOff(attempt, signal);
      }
    }
  }

  async json<T>(method: string, path: string, body: object | undefined, options?: CallOptions): Promise<T> {
    return (await (await this.call(method, path, body, options)).json()) as T;
  }

  /** For the routes that need no sign-in. It tries once. */
  async callOpen(path: string, body?: object): Promise<Response> {
    const init = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(this.#origin + path, init);
    if (!response.ok) throw await BerthError.from(response);
    return response;
  }

  async #fetch(path: string, init: RequestInit, headers: Record<string, string>): Promise<Response> {
    const response = await fetch(this.base + path, { ...init, headers: { ...this.#headers, ...headers } });
    if (!response.ok) throw await BerthError.from(response);
    return response;
  }
}
