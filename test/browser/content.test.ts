import type { Locator } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { eventually, has, makeRepo, script } from '../support/index.ts';
import { shareBerth } from './share-berth.ts';
import { button, items, openFolds, untilStatus } from './task-page.ts';

const html = '<img src=x onerror="window.hacked=1"><script>window.hacked=1</script>';

async function topOf(locator: Locator) {
  return Math.round((await locator.boundingBox())?.y ?? Number.NaN);
}

describe.skipIf(!has('chromium'))('whatever the agent sends', () => {
  const suite = shareBerth();

  test('hostile Markdown, output and file names stay text, and load nothing', async () => {
    const elsewhere = `${suite.berth.model.url}/leak`;
    const say = [
      `Inline ${html}`,
      `<iframe src="${elsewhere}"></iframe>`,
      `![secret](${elsewhere}) [one](javascript:window.hacked=1) [two](JaVaScRiPt&#58;alert(1))`,
      '[three](data:text/html,x) [four](/sign-in?token=x) <javascript:alert(1)> **bold**',
    ].join('\n\n');
    const run = `printf '\\033[31mred\\033[0m \\033]8;;javascript:x\\007link\\n%s\\n' '${html}' | tee '<img src=x>'`;
    const { page } = await suite.openTask({ prompt: script([{ run }, { say }], html) });
    await untilStatus(page, 'Completed');
    await page.getByRole('region', { name: 'Changes' }).getByText('<img src=x>', { exact: true }).waitFor();

    await openFolds(page);
    const message = items(page, 'agentMessage');
    expect(await message.innerText()).toContain(html);
    expect(await message.locator('strong').innerText()).toBe('bold');
    expect(await message.locator('a').evaluateAll((links) => links.map((a) => a.getAttribute('href')))).toEqual([
      elsewhere,
    ]);
    expect(await page.locator('.output').innerText()).toBe(`red link\n${html}`);
    expect(await page.locator('.output .ansi-red').innerText()).toBe('red');
    expect(await page.locator('main, nav').locator('img, script, iframe').count()).toBe(0);
    expect(await page.evaluate(() => 'hacked' in window)).toBe(false);
    expect(suite.berth.model.requests.map(({ path }) => path)).not.toContain('/v1/leak');
  });

  test('huge output and a huge patch are shown in part, and say so', async () => {
    const repo = await makeRepo({ 'old name.txt': 'moved\n', 'run.sh': 'true\n', 'gone.txt': 'gone\n' });
    const edit = "mv 'old name.txt' ü.txt; chmod +x run.sh; rm gone.txt; seq 900000 > huge.txt; seq 20000 > long.txt";
    const { page } = await suite.openTask({ repo, prompt: script([{ run: edit }, { run: 'seq 900000' }]) });
    await untilStatus(page, 'Completed');
    await openFolds(page);
    await page.getByText('The output was cut').waitFor();
    const changes = page.getByRole('region', { name: 'Changes' });
    for (const note of [
      'Too large to show here',
      '19,500 lines left',
      'Renamed from old name.txt',
      '100644 → 100755',
    ]) {
      await changes.getByText(note).waitFor();
    }
    expect(await changes.locator('.file-name').allTextContents()).toEqual([
      'gone.txt',
      'huge.txt',
      'long.txt',
      'run.sh',
      'ü.txt',
    ]);
    await button(page, 'Show all output').click();
    expect((await page.locator('.output').textContent())?.length).toBeGreaterThan(500_000);
  });

  test('the view follows the stream until the reader scrolls up, and older items load without moving it', async () => {
    const { berth } = suite;
    const notes = Array.from({ length: 120 }, (_, index) => ({ say: `Note ${index}` }));
    const prompt = script([...notes, { hold: 'follow', say: 'Followed' }, { hold: 'stay', say: 'Stayed' }]);
    const { id, page } = await suite.openTask({ prompt });
    await page.getByText('Note 119', { exact: true }).waitFor();
    await page.reload();
    const timeline = page.getByRole('region', { name: 'Timeline' });
    const distanceToEnd = () => timeline.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
    await timeline.waitFor();
    berth.model.release('follow');
    await page.getByText('Followed', { exact: true }).waitFor();
    await eventually(async () => (await distanceToEnd()) < 2);

    const oldest = page.getByText(await items(page, 'agentMessage').first().innerText(), { exact: true });
    const before = await timeline.evaluate((box) => {
      box.scrollTop = 0;
      return box.querySelector('.item')?.getBoundingClientRect().top ?? 0;
    });
    await page.getByText('Note 0', { exact: true }).waitFor();
    berth.model.release('stay');
    await berth.untilRest(id);
    await page.getByText('Stayed', { exact: true }).waitFor();
    expect(Math.abs((await topOf(oldest)) - before)).toBeLessThan(2);
    expect(await items(page, 'agentMessage').count()).toBe(122);

    await button(page, 'Jump to latest').click();
    await eventually(async () => (await distanceToEnd()) < 2);
  });
});
