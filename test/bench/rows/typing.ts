import { expect, test } from 'vitest';
import { runTask, startBerth } from '../../support/index.ts';
import { interleave } from '../interleave.ts';
import { median, percentile, report } from '../report.ts';
import { signedInBrowser } from '../signed-in-browser.ts';

const paragraph = 'The test now waits for the **form**, and `time.js` has no other user, so I removed it. '.repeat(4);
const deltas = 12_000;
const answer = `${paragraph}\n\n`.repeat(200).slice(0, deltas * 5);
const typed = 'the quick brown fox jumps over the lazy dog '.repeat(2);

/** Runs in the page. A key's delay lasts from its event to the end of the next frame. */
function timeKeys() {
  globalThis.delays = [];
  addEventListener('keydown', ({ timeStamp }) => {
    const note = () => globalThis.delays.push(performance.now() - timeStamp);
    requestAnimationFrame(() => globalThis.scheduler.postTask(note, { priority: 'user-blocking' }));
  });
}

test('typing during a stream', async () => {
  const berth = await startBerth({ form: 'split' });
  const page = await (await signedInBrowser(berth.link)).newPage();
  await page.addInitScript(timeKeys);
  const quietTask = await runTask(berth, []);
  const shown = (): Promise<[number, number]> =>
    page.evaluate(() => [performance.now(), document.querySelector('.timeline')?.textContent?.length ?? 0]);
  async function typeWhile(streaming: 'nowhere' | 'elsewhere' | 'here'): Promise<{ delays: number[]; rate: number }> {
    const gate = crypto.randomUUID();
    const prompt = berth.model.teach(gate, [{ hold: gate, say: answer, chunks: deltas, gapMs: 1 }]);
    const { id } = await berth.client.createTask({ prompt });
    await page.goto(`${berth.url}/tasks/${streaming === 'elsewhere' ? quietTask.id : id}`);
    await Promise.all([berth.model.reached(gate), page.getByLabel('Follow up').focus()]);
    if (streaming !== 'nowhere') berth.model.release(gate);
    await page.getByLabel('Follow up').clear();
    await page.evaluate(() => globalThis.delays.splice(0));
    await page.waitForTimeout(1000);
    const [start, before] = await shown();
    await page.keyboard.type(typed, { delay: 80 });
    const [end, after] = await shown();
    expect(await page.getByLabel('Follow up').inputValue()).toBe(typed);
    await berth.client.interrupt(id);
    await berth.untilRest(id);
    // Markdown's marks do not show.
    const perDelta = (5 * answer.replace(/[*`]|\n(?=\n)/g, '').length) / answer.length;
    return {
      delays: await page.evaluate(() => globalThis.delays),
      rate: (((after - before) / perDelta) * 1000) / (end - start),
    };
  }
  const samples = await interleave(
    {
      Nowhere: () => typeWhile('nowhere'),
      'In another task (the baseline)': () => typeWhile('elsewhere'),
      'In the task on show': () => typeWhile('here'),
    },
    { rounds: 3, warmUps: 1 },
  );
  const [, loaded = [], busy = []] = Object.values(samples).map((runs) => runs.flatMap(({ delays }) => delays));
  const result = percentile(busy, 0.95) / percentile(loaded, 0.95);
  // A page that fell behind the stream would have an easy time.
  expect(median(samples['In the task on show'].map(({ rate }) => rate))).toBeGreaterThan(950);
  report({
    title: 'Typing during a stream',
    table: [
      ['1,000 deltas a second stream', 'Deltas shown a second', 'Median delay', '95th percentile', '99th percentile'],
      ...Object.entries(samples).map(([name, runs]) => [
        name,
        median(runs.map(({ rate }) => rate)).toFixed(0),
        ...[0.5, 0.95, 0.99].map(
          (share) =>
            `${percentile(
              runs.flatMap(({ delays }) => delays),
              share,
            ).toFixed(0)} ms`,
        ),
      ]),
    ],
    target: "the 95th percentile within 2 times the baseline's",
    result: `${result.toFixed(2)} times`,
    met: result <= 2,
  });
});
