import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpProblem } from './problems.ts';

export interface AuthSettings {
  token: string;
  secretKey: string;
  /** The address that browsers use, where a proxy makes it differ from the `Host` header. */
  publicUrl: string | null;
}

type Caller = Pick<FastifyRequest, 'method' | 'headers' | 'cookies'>;

const cookieSeconds = 30 * 24 * 3600;

function isSameSecret(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}

export class Auth {
  readonly #settings: AuthSettings;
  readonly #cookieName: string;

  constructor(settings: AuthSettings) {
    this.#settings = settings;
    // Cookies ignore ports, so two Berths on one host each need a name of their own.
    this.#cookieName = `berth_${this.#sign('name').slice(0, 8)}`;
  }

  isToken(given: string): boolean {
    return isSameSecret(given.trim(), this.#settings.token);
  }

  /** The cookie holds no token. It stops working at its expiry, or when the token changes. */
  setCookie(reply: FastifyReply): void {
    const expires = String(Date.now() + cookieSeconds * 1000);
    reply.setCookie(this.#cookieName, `${expires}.${this.#sign(expires)}`, {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure: this.#settings.publicUrl?.startsWith('https:') ?? false,
      maxAge: cookieSeconds,
    });
  }

  /** Throws unless the request may go on. */
  check(request: Caller): void {
    const { authorization } = request.headers;
    const bearer = /^Bearer\s+(.*)$/i.exec(authorization ?? '')?.[1];
    if (bearer !== undefined) {
      if (this.isToken(bearer)) return;
      throw new HttpProblem(
        401,
        'wrong_token',
        'The token is wrong. Use BERTH_TOKEN, or the token in the link that Berth printed.',
      );
    }
    if (!this.#hasCookie(request)) {
      throw new HttpProblem(
        401,
        'not_signed_in',
        'Open the link that Berth printed, or send Authorization: Bearer with BERTH_TOKEN.',
      );
    }
    if (request.method !== 'GET' && request.method !== 'HEAD' && !this.#isOwnOrigin(request)) {
      const detail =
        "A write by cookie must carry Berth's own Origin. Behind a proxy, set BERTH_PUBLIC_URL. From a program, send the token.";
      throw new HttpProblem(403, 'wrong_origin', detail);
    }
  }

  #sign(text: string): string {
    return createHmac('sha256', this.#settings.secretKey)
      .update(`cookie\n${this.#settings.token}\n${text}`)
      .digest('hex');
  }

  #hasCookie(request: Caller): boolean {
    const [expires = '', signature = ''] = request.cookies[this.#cookieName]?.split('.') ?? [];
    return Number(expires) > Date.now() && isSameSecret(signature, this.#sign(expires));
  }

  #isOwnOrigin({ headers: { origin = '', host } }: Caller): boolean {
    return URL.canParse(origin) && (new URL(origin).host === host || origin === this.#settings.publicUrl);
  }
}
