import { insist } from './back-off.ts';
import { BerthError } from './berth-error.ts';

export interface ClientOptions {
  /** The server's origin. A page that the server itself serves leaves it out. */
  url?: string;
  /** Left out, the browser's sign-in cookie is used. */
  token?: string;
  /** How often a call is tried while the server is away. The default is 4, in about 2 seconds. */
  attempts?: number | (() => number);
  fetch?: typeof fetch;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Calls with one key take effect once. Each call makes its own by default. */
  idempotencyKey?: string;
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function newIdempotencyKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('-');
}

/** Signs requests in, turns refusals into errors, and tries again where that is safe. */
export class Transport {
  readonly base: string;
  readonly #origin: string;
  readonly #attempts: () => number;
  readonly #send: (url: string, init?: RequestInit) => Promise<Response>;
  readonly #headers: Record<string, string>;

  constructor({ url = '', token, attempts = 4, fetch: given }: ClientOptions) {
    this.#attempts = typeof attempts === 'number' ? (): number => attempts : attempts;
    // A browser's own must not be called as a method.
    this.#send = (url, init) => (given ?? fetch)(url, init);
    this.#origin = url.replace(/\/+$/, '');
    this.base = `${this.#origin}/api/v1`;
    this.#headers = token ? { authorization: `Bearer ${token}` } : {};
  }

  readonly openStream = (path: string, signal: AbortSignal): Promise<Response> =>
    this.#fetch(path, { signal }, { accept: 'text/event-stream' });

  call(method: string, path: string, body: object | undefined, options: CallOptions = {}): Promise<Response> {
    return insist(this.#prepare(method, path, body, options), options.signal, this.#attempts);
  }

  json<T>(method: string, path: string, body: object | undefined, options: CallOptions = {}): Promise<T> {
    const send = this.#prepare(method, path, body, options);
    return insist(async () => (await (await send()).json()) as T, options.signal, this.#attempts);
  }

  /** For the routes that need no sign-in. It tries once. */
  async callOpen(path: string, body?: object): Promise<Response> {
    const init = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await this.#send(this.#origin + path, init);
    if (!response.ok) throw await BerthError.from(response);
    return response;
  }

  /** Every attempt carries the same idempotency key, so a lost reply cannot double a write. */
  #prepare(method: string, path: string, body: object | undefined, options: CallOptions): () => Promise<Response> {
    const { signal, idempotencyKey } = options;
    const isFile = body !== undefined && body instanceof Blob;
    const headers: Record<string, string> = body
      ? { 'content-type': `application/${isFile ? 'octet-stream' : 'json'}` }
      : {};
    if (method !== 'GET') headers['idempotency-key'] = idempotencyKey ?? newIdempotencyKey();
    const init = { method, signal, body: isFile ? body : body && JSON.stringify(body) };
    return () => this.#fetch(path, init, headers);
  }

  async #fetch(path: string, init: RequestInit, headers: Record<string, string>): Promise<Response> {
    const response = await this.#send(this.base + path, { ...init, headers: { ...this.#headers, ...headers } });
    if (!response.ok) throw await BerthError.from(response);
    return response;
  }
}
