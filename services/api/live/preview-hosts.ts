import { createHmac, timingSafeEqual } from 'node:crypto';

export interface PreviewTarget {
  taskId: string;
  port: number;
}

const dayMs = 24 * 3600 * 1000;
/** A link works on the day that it was made and the next, by UTC. Within a day it keeps its origin, and so its storage. */
const daysValid = 2;
const label = /^(\d{1,5})-([\da-f]{32})-([\da-f]{24})$/;
const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * Names an origin for each port of each task. Browsers send Berth's cookie to none of them, so the name itself is the
 * pass: its first label is signed. Browsers resolve any name under `localhost` to this machine.
 */
export class PreviewHosts {
  readonly #secret: () => string;
  readonly #base: URL | null;

  /** `base` is the origin under which the names go. */
  constructor(secret: () => string, base: string | null) {
    this.#secret = secret;
    this.#base = base ? new URL(base) : null;
  }

  /** For `frame-src`. */
  get source(): string {
    return this.#base ? `${this.#base.protocol}//*.${this.#base.host}` : 'http://*.localhost:*';
  }

  /** Null where the browser, which reached Berth at `host`, could not find the name. */
  urlOf(target: PreviewTarget, host: string): string | null {
    const own = URL.canParse(`http://${host}`) ? new URL(`http://${host}`) : null;
    const base = this.#base ?? (own && loopback.test(own.hostname) ? new URL(`http://localhost:${own.port}`) : null);
    const name = `${target.port}-${target.taskId.replaceAll('-', '')}-${this.#sign(target, 0)}`;
    return base && `${base.protocol}//${name}.${base.host}/`;
  }

  /** `expired` is a preview's name whose signature does not hold. Null is any other host. */
  read(host = ''): PreviewTarget | 'expired' | null {
    const [, port, id, signature] = label.exec(host.toLowerCase().split('.', 1)[0] ?? '') ?? [];
    if (!id || !signature) return null;
    const target = { port: Number(port), taskId: id.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-') };
    const holds = (_: unknown, age: number): boolean =>
      timingSafeEqual(Buffer.from(signature), Buffer.from(this.#sign(target, age)));
    return Array.from({ length: daysValid }).some(holds) ? target : 'expired';
  }

  /** Throws once a name has stopped working. */
  require(host: string | undefined): void {
    if (this.read(host) === 'expired') throw new Error('The preview link has expired');
  }

  #sign({ taskId, port }: PreviewTarget, daysAgo: number): string {
    const day = Math.floor(Date.now() / dayMs) - daysAgo;
    return createHmac('sha256', this.#secret())
      .update(`preview\n${taskId}\n${port}\n${day}`)
      .digest('hex')
      .slice(0, 24);
  }
}
