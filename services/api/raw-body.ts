import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpProblem } from './problems.ts';

/** In this plugin a body is a file, whatever type it claims, and reaches the route unread. */
export function acceptBytes(app: Pick<FastifyInstance, 'removeAllContentTypeParsers' | 'addContentTypeParser'>): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _payload, done) => done(null));
}

export function readLength({ headers }: Pick<FastifyRequest, 'headers'>, mostBytes: number): number {
  const bytes = Number(headers['content-length']);
  if (Number.isNaN(bytes))
    throw new HttpProblem(411, 'length_required', 'Send Content-Length, so that a cut upload is noticed.');
  if (bytes > mostBytes)
    throw new HttpProblem(413, 'body_too_large', `The file is over the limit of ${mostBytes / 2 ** 20} MiB.`);
  return bytes;
}
