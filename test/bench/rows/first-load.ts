import { statSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { checkout, closeServer, listen, runTask, startBerth } from '../../support/index.ts';
import { report } from '../report.ts';
import { signedInBrowser } from '../signed-in-browser.ts';

const targetKilobytes = 200;

test('first load', async () => {
  const berth = await startBerth();
  const plain = await runTask(berth, [{ run: 'echo one' }, { say: 'It is **done**.' }]);
  const coloured = await runTask(berth, [{ run: 'echo let a >a.js' }]);
  // A page does not hear of its workers' requests, so they are counted on the way to the server.
  const scripts = new Set<string>();
  const tap = createServer((incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    if (url.endsWith('.js')) scripts.add(url);
    const call = request(berth.url + url, { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    incoming.pipe(call.on('error', () => outgoing.destroy()));
    outgoing.on('close', () => call.destroy());
  });
  const url = `http://127.0.0.1:${await listen(tap)}`;
  onTestFinished(() => closeServer(tap));

  const sizes: [screen: string, gzip: number, brotli: number][] = [];
  for (const [screen, path, sign] of [
    ['Home', '/', 'What should Codex work on?'],
    ['A task, by its link', `/tasks/${plain.id}`, 'No changes'],
    ['A task, once syntax colour has followed', `/tasks/${coloured.id}`, 'Viewed'],
  ] as const) {
    scripts.clear();
    const page = await (await signedInBrowser(berth.link)).newPage();
    await page.goto(url + path);
    await page.getByText(sign, { exact: true }).waitFor();
    await page.waitForTimeout(2000);
    const kilobytes = (ending: string): number =>
      [...scripts].reduce(
        (sum, name) =>
          sum +
          (
            statSync(join(checkout, 'dist/web', name + ending), { throwIfNoEntry: false }) ??
            statSync(join(checkout, 'dist/web', name))
          ).size,
        0,
      ) / 1000;
    sizes.push([screen, kilobytes('.gz'), kilobytes('.br')]);
  }
  const most = Math.max(...sizes.slice(0, 2).map(([, gzip]) => gzip));
  report({
    title: 'First load',
    table: [
      ['Screen', 'Script, gzip', 'Script, Brotli'],
      ...sizes.map(([screen, ...each]) => [screen, ...each.map((size) => `${size.toFixed(0)} kB`)]),
    ],
    target: `the first two under ${targetKilobytes} kB`,
    result: `${most.toFixed(0)} kB at most`,
    met: most < targetKilobytes,
  });
});
