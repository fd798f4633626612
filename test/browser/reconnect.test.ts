import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asRecord, asText } from '../../services/contract/index.ts';
import { eventually, has, type Step, script } from '../support/index.ts';
import { startCuttingProxy } from './cutting-proxy.ts';
import { shareBerth } from './share-berth.ts';
import { setVisibility, untilAgentSaid, untilStatus } from './task-page.ts';

describe.skipIf(!has('chromium'))('over a bad network', () => {
  const suite = shareBerth();

  async function watchThroughProxy(steps: Step[]) {
    const { id } = await suite.berth.client.createTask({ prompt: script(steps) });
    const proxy = await startCuttingProxy(suite.berth.url);
    const page = await suite.openPage(suite.berth.link.replace(suite.berth.url, proxy.url));
    await page.goto(`${proxy.url}/tasks/${id}`);
    return { id, proxy, page };
  }

  test('the page equals the log after 502s and cuts at forty seeded bytes', async () => {
    const { berth } = suite;
    const words = Array.from({ length: 800 }, (_, index) => ` ${index}é日😀`);
    const { id, proxy, page } = await watchThroughProxy([
      { deltas: ['Start', { hold: 'outage' }, ...words, { hold: 'compared' }, ' End'], gapMs: 5 },
    ]);
    const notice = page.getByRole('status').getByText('Reconnecting');
    await untilAgentSaid(page, ['Start']);
    await eventually(() => proxy.openStreams() === 1);

    proxy.setDown(true);
    await notice.waitFor();
    await eventually(() => proxy.refusedStreams >= 2);
    proxy.cuts.push(...fc.sample(fc.noBias(fc.integer({ min: 1, max: 6000 })), { seed: 4700, numRuns: 40 }));
    proxy.setDown(false);
    berth.model.release('outage');

    // A completed message brings its whole text, which would hide a lost or doubled delta. So compare before that.
    const log = await berth.readEvents(id, { until: ({ params }) => asRecord(params).delta === words.at(-1) });
    const deltas = log.filter(({ method }) => method === 'item/agentMessage/delta');
    const logged = deltas.map(({ params }) => asText(asRecord(params).delta)).join('');
    expect(logged).toBe(`Start${words.join('')}`);
    await untilAgentSaid(page, [logged]);
    expect(proxy.cuts).toEqual([]);
    expect(new Set(proxy.cursors).size).toBeGreaterThan(10);
    await notice.waitFor({ state: 'hidden' });

    berth.model.release('compared');
    await untilStatus(page, 'Completed');
    await untilAgentSaid(page, [`${logged} End`]);
  });

  test('a hidden tab lets go of its stream, and catches up by its cursor', async () => {
    const { proxy, page } = await watchThroughProxy([{ deltas: ['One', { hold: 'hidden' }, ' two', { hold: 'end' }] }]);
    await untilAgentSaid(page, ['One']);
    await eventually(() => proxy.openStreams() === 1);
    await setVisibility(page, 'hidden');
    await eventually(() => proxy.openStreams() === 0);
    suite.berth.model.release('hidden');
    await suite.berth.model.reached('end');
    await setVisibility(page, 'visible');
    await untilAgentSaid(page, ['One two']);
    expect(proxy.cursors.at(-1)).toBeGreaterThan(0);
    suite.berth.model.release('end');
  });

  test('a tab that slept through a long turn takes a snapshot, and does not replay the log', async () => {
    const words = Array.from({ length: 2500 }, (_, index) => ` ${index}`);
    const { id, proxy, page } = await watchThroughProxy([
      { deltas: ['One', { hold: 'asleep' }, ...words, { hold: 'awake' }] },
    ]);
    await untilAgentSaid(page, ['One']);
    await setVisibility(page, 'hidden');
    await eventually(() => proxy.openStreams() === 0);
    proxy.setDown(true);
    suite.berth.model.release('asleep');
    const log = await suite.berth.readEvents(id, { until: ({ params }) => asRecord(params).delta === words.at(-1) });
    proxy.setDown(false);
    await setVisibility(page, 'visible');
    await untilAgentSaid(page, [`One${words.join('')}`]);
    await eventually(() => proxy.openStreams() === 1);
    expect(proxy.cursors.at(-1)).toBeGreaterThanOrEqual(log.length);
    suite.berth.model.release('awake');
  });

  test('a page that the browser kept, and brings back, catches up with nothing doubled', async () => {
    const { proxy, page } = await watchThroughProxy([
      { deltas: ['One', { hold: 'away' }, ' two', { hold: 'back' }, ' three', { hold: 'over' }] },
    ]);
    const transition = (name) =>
      page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), name);
    await untilAgentSaid(page, ['One']);
    await eventually(() => proxy.openStreams() === 1);
    await transition('pagehide');
    await eventually(() => proxy.openStreams() === 0);
    suite.berth.model.release('away');
    await suite.berth.model.reached('back');
    await transition('pageshow');
    suite.berth.model.release('back');
    await untilAgentSaid(page, ['One two three']);
    suite.berth.model.release('over');
  });

  test('a cursor past the end of the log reloads the timeline', async () => {
    const { berth } = suite;
    const { id, proxy, page } = await watchThroughProxy([{ deltas: ['One', { hold: 'ahead' }, ' two'] }]);
    await untilAgentSaid(page, ['One']);
    // The real server refuses this cursor, as it would refuse the page's own after a backup was restored.
    await eventually(() => proxy.openStreams() === 1);
    await setVisibility(page, 'hidden');
    proxy.overshoot = true;
    const reloaded = page.waitForResponse(`**/tasks/${id}/timeline*`);
    await setVisibility(page, 'visible');
    await reloaded;
    berth.model.release('ahead');
    await untilAgentSaid(page, ['One two']);
  });
});
