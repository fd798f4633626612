import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { createServer } from 'node:https';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import type { PushMessage, PushSubscriptionBody } from '../../services/contract/index.ts';
import { makeCertificate } from './certificate.ts';
import { closeServer, listen } from './listen.ts';
import type { Env } from './run-berth.ts';
import { stopWithTest } from './stop-with-test.ts';

export interface PushService {
  /** Makes Berth trust this service's certificate. */
  env: Env;
  subscription: PushSubscriptionBody;
  /** Decrypted, each with the VAPID key whose signature it carried. */
  received: { message: PushMessage; key: string }[];
  /** The next requests get these statuses. */
  refusals: number[];
}

function signingKeyOf(authorization: string, audience: string): string {
  const [, head, claims = '', signature = '', key = ''] =
    /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  const point = Buffer.from(key, 'base64url');
  const jwk = { kty: 'EC', crv: 'P-256', x: point.toString('base64url', 1, 33), y: point.toString('base64url', 33) };
  const publicKey = { key: createPublicKey({ key: jwk, format: 'jwk' }), dsaEncoding: 'ieee-p1363' } as const;
  const signed = verify('sha256', Buffer.from(`${head}.${claims}`), publicKey, Buffer.from(signature, 'base64url'));
  return signed && JSON.parse(Buffer.from(claims, 'base64url').toString()).aud === audience ? key : 'not signed';
}

/** Stands in for a browser maker's push service, and holds the keys that the browser would. */
export async function startPushService(): Promise<PushService> {
  const { certFile, ...tls } = await makeCertificate('127.0.0.1');
  const [browserKey, authSecret] = [createECDH('prime256v1'), randomBytes(16).toString('base64url')];
  const keys = { p256dh: browserKey.generateKeys('base64url'), auth: authSecret };
  const received: PushService['received'] = [];
  const refusals: number[] = [];
  const server = createServer(tls, async (request, response) => {
    const plain = ece.decrypt(await buffer(request), { version: 'aes128gcm', privateKey: browserKey, authSecret });
    const status = refusals.shift() ?? 201;
    if (status === 201)
      received.push({ message: JSON.parse(plain), key: signingKeyOf(request.headers.authorization ?? '', origin) });
    response.writeHead(status).end();
  });
  const origin = `https://127.0.0.1:${await listen(server)}`;
  stopWithTest(() => closeServer(server));
  return {
    env: { NODE_EXTRA_CA_CERTS: certFile },
    subscription: { endpoint: `${origin}/browser`, keys },
    received,
    refusals,
  };
}
