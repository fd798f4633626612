import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';

/** One light client for Berth and its peers alike. `onLines` gets whole lines, as they arrive together. */
export async function openStream(
  url: string,
  token: string,
  onLines: (text: string) => void,
): Promise<IncomingMessage> {
  const request = get(url, { agent: false, headers: { authorization: `Bearer ${token}` } });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
  request.on('error', () => {});
  let partial = '';
  return response
    .on('error', () => {})
    .setEncoding('latin1')
    .on('data', (text: string) => {
      const end = text.lastIndexOf('\n') + 1;
      if (end > 0) onLines(partial + text.slice(0, end));
      partial = end > 0 ? text.slice(end) : partial + text;
    });
}
