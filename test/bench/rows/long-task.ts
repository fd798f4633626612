import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { type Berth, startBerth } from '../../support/index.ts';
import { interleave } from '../interleave.ts';
import { makeLongTask } from '../long-task.ts';
import { median, percentile, report, spread } from '../report.ts';
import { signedInBrowser } from '../signed-in-browser.ts';

let berth: Berth;
let short: string;
let long: string;

beforeAll(async () => {
  berth = await startBerth({ form: 'split' });
  [short, long] = [await makeLongTask(berth, 100), await makeLongTask(berth, 1_000_000)];
  expect([(await berth.client.readTask(short)).seq, (await berth.client.readTask(long)).seq]).toEqual([100, 1_000_000]);
  return berth.stop;
}, 1_200_000);

/** Runs in the page, and notes when the frame that first has the last answer is drawn. */
function watchForAnswer() {
  globalThis.opened = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.timeline')?.textContent?.includes('Answer last')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

test('opening a long task', async () => {
  const page = await (await signedInBrowser(berth.link)).newPage();
  await page.addInitScript(watchForAnswer);
  const open = async (id: string): Promise<number> => {
    await page.goto('about:blank');
    await page.goto(`${berth.url}/tasks/${id}`, { waitUntil: 'commit' });
    return await page.evaluate(() => globalThis.opened);
  };
  const samples = await interleave(
    { '100 events (the baseline)': () => open(short), '1,000,000 events': () => open(long) },
    { rounds: 15, warmUps: 2 },
  );
  const ratio = (times: number[]): number => median(times) / median(samples['100 events (the baseline)']);
  const result = ratio(samples['1,000,000 events']);
  report({
    title: 'Opening a long task',
    table: [
      ['The task has', 'Time', 'Ratio'],
      ...Object.entries(samples).map(([name, times]) => [name, spread(times, 'ms'), ratio(times).toFixed(2)]),
    ],
    target: 'within 1.5 times the baseline',
    result: `${result.toFixed(2)} times`,
    met: result <= 1.5,
  });
});

/** Scrolls up by 100 px in each of 600 frames, and returns the times between them. */
function scrollUp(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    const box = document.querySelector('.timeline-scroll') as HTMLElement;
    const times: number[] = [];
    while (times.length <= 600) {
      times.push(await new Promise(requestAnimationFrame));
      box.scrollBy(0, -100);
    }
    return times.slice(1).map((time, index) => time - (times[index] ?? 0));
  });
}

test('scrolling a long task', async () => {
  const page = await (await signedInBrowser(berth.link)).newPage();
  const open = async (): Promise<void> => {
    await page.goto(`${berth.url}/tasks/${long}`);
    await page.getByText('Answer last').waitFor();
  };
  const samples = await interleave(
    {
      'A still copy of the page (the baseline)': async () => {
        await open();
        await page.locator('.timeline-scroll').evaluate((box) => {
          const copy = box.cloneNode(true) as HTMLElement;
          const rows = copy.firstElementChild as HTMLElement;
          box.replaceWith(copy);
          rows.innerHTML = rows.innerHTML.repeat(Math.ceil(62_000 / Math.max(rows.clientHeight, 1000)));
          copy.scrollTop = copy.scrollHeight;
        });
        return await scrollUp(page);
      },
      '1,000,000 events, loading as it goes': async () => {
        await open();
        const gaps = await scrollUp(page);
        // A page that stood at its top, waiting, would have smooth frames too.
        expect(await page.locator('.timeline').evaluate((rows) => rows.clientHeight)).toBeGreaterThan(54_000);
        return gaps;
      },
    },
    { rounds: 2 },
  );
  const [still = [], live = []] = Object.values(samples).map((runs) => runs.flat());
  const result = percentile(live, 0.95) / percentile(still, 0.95);
  report({
    title: 'Scrolling a long task',
    table: [
      ['Scrolling', 'Median frame', '95th percentile', '99th percentile', 'Longest'],
      ...Object.entries(samples).map(([name, runs]) => [
        name,
        ...[0.5, 0.95, 0.99, 1].map((share) => `${percentile(runs.flat(), share).toFixed(0)} ms`),
      ]),
    ],
    target: "the 95th percentile within 1.5 times the baseline's",
    result: `${result.toFixed(2)} times`,
    met: result <= 1.5,
  });
});
