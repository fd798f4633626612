import type { IncomingMessage } from 'node:http';

type Answer = Pick<Response, 'ok' | 'status' | 'statusText' | 'json' | 'body'>;

const silenceMs = 300_000;
// An import would also load all that these modules load on demand.
const builtIn = process.getBuiltinModule;

function toAnswer(incoming: IncomingMessage): Answer {
  const { statusCode: status = 0, statusMessage: statusText = '' } = incoming;
  return {
    ok: status >= 200 && status < 300,
    status,
    statusText,
    json: async () => JSON.parse((await incoming.setEncoding('utf8').toArray()).join('')),
    get body(): Answer['body'] {
      return ReadableStream.from(incoming);
    },
  };
}

/**
 * As much of `fetch` as the SDK uses, with no redirects. Node's own compiles an HTTP parser on its first call, which
 * takes several times as long as all else that a short command does.
 */
export function lightFetch(url: string, { method, headers, body, signal }: RequestInit = {}): Promise<Response> {
  return new Promise((resolve, reject) => {
    const { request } = url.startsWith('https:') ? builtIn('node:https') : builtIn('node:http');
    const options = { method, headers: headers as Record<string, string>, signal: signal ?? undefined };
    const outgoing = request(url, options, (incoming) => {
      // With nothing left to read, the connection is free for the next call.
      if (incoming.statusCode === 204) incoming.resume();
      resolve(toAnswer(incoming.on('error', () => {})) as Response);
    });
    outgoing.on('error', reject).setTimeout(silenceMs, () => outgoing.destroy(new Error('No answer for 5 minutes')));
    if (typeof body === 'object' && body instanceof Blob) {
      outgoing.setHeader('content-length', body.size);
      builtIn('node:stream').pipeline(body.stream(), outgoing, () => {});
    } else {
      if (typeof body === 'string') outgoing.setHeader('content-length', Buffer.byteLength(body));
      outgoing.end(body);
    }
  });
}
