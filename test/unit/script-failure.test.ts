import { once } from 'node:events';
import { createServer } from 'node:http2';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Channel } from '../../worker/sandbox/channel.ts';

const full = '9000000000 0 0';
const roomy = '0 9000000000 9000000000';

test.each([
  [1, '', full, 'a script ended with code 1 (no space left on device)'],
  [128, 'unable to write new index file', full, 'unable to write new index file (no space left on device)'],
  [1, 'cp: No space left on device', full, 'cp: No space left on device'],
  [1, '', roomy, 'a script ended with code 1'],
  [137, '', roomy, 'a script was killed'],
  [1, 'broke', '', 'broke'],
])('a script that ends with %i and says "%s", with "%s" bytes free', async (code, stderr, bytes, message) => {
  const relay = createServer().on('stream', (stream, headers) => {
    stream.resume().respond({ bytes }, { waitForTrailers: headers[':path'] === '/script' });
    stream.on('wantTrailers', () => stream.sendTrailers({ code, stderr: encodeURIComponent(stderr) })).end();
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const channel = new Channel(connect(relay.address().port, '127.0.0.1'));
  onTestFinished(() => {
    channel.close();
    relay.close();
  });
  await expect(channel.run('')).rejects.toMatchObject({ message });
});
