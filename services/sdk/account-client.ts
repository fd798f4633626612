import type {
  ChatGptAccount,
  CodexImport,
  DeviceSignIn,
  PersonalToken,
  ProfileChange,
  User,
} from '../contract/index.ts';
import type { CallOptions, Transport } from './transport.ts';

/** The caller's own account. */
export class AccountClient {
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
  }

  /** `oidc` is the identity provider's host, if there is one. */
  async readSignInOptions(): Promise<{ oidc: string | null }> {
    return (await (await this.#http.callOpen('/sign-in/options')).json()) as { oidc: string | null };
  }

  /** Trades the code in an invitation's link for the sign-in cookie. */
  async join(code: string, name?: string): Promise<void> {
    await this.#http.callOpen('/join', { code, name });
  }

  async signOut(options?: CallOptions): Promise<void> {
    await this.#http.call('DELETE', '/session', undefined, options);
  }

  read(options?: CallOptions): Promise<User> {
    return this.#http.json('GET', '/me', undefined, options);
  }

  update(change: ProfileChange, options?: CallOptions): Promise<User> {
    return this.#http.json('PATCH', '/me', change, options);
  }

  listTokens(options?: CallOptions): Promise<{ items: PersonalToken[] }> {
    return this.#http.json('GET', '/tokens', undefined, options);
  }

  /** This is the only time that the token is given out. */
  createToken(name: string, options?: CallOptions): Promise<PersonalToken & { token: string }> {
    return this.#http.json('POST', '/tokens', { name }, options);
  }

  async revokeToken(id: string, options?: CallOptions): Promise<void> {
    await this.#http.call('DELETE', `/tokens/${encodeURIComponent(id)}`, undefined, options);
  }

  readChatGpt(options?: CallOptions): Promise<{ account: ChatGptAccount | null }> {
    return this.#http.json('GET', '/me/chatgpt', undefined, options);
  }

  startChatGptSignIn(options?: CallOptions): Promise<DeviceSignIn> {
    return this.#http.json('POST', '/me/chatgpt/code', {}, options);
  }

  /** The account is null until the code has been typed. */
  finishChatGptSignIn(handle: string, options?: CallOptions): Promise<{ account: ChatGptAccount | null }> {
    return this.#http.json('PUT', '/me/chatgpt', { handle }, options);
  }

  async disconnectChatGpt(options?: CallOptions): Promise<void> {
    await this.#http.call('DELETE', '/me/chatgpt', undefined, options);
  }

  readCodexImport(options?: CallOptions): Promise<CodexImport> {
    return this.#http.json('GET', '/me/codex', undefined, options);
  }

  /** `files` are in base64, by their paths under `~/.codex`. They replace the last import. */
  importCodex(files: Record<string, string>, options?: CallOptions): Promise<CodexImport> {
    return this.#http.json('PUT', '/me/codex', { files }, options);
  }

  async clearCodexImport(options?: CallOptions): Promise<void> {
    await this.#http.call('DELETE', '/me/codex', undefined, options);
  }
}
