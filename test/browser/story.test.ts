import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  applyPatch,
  eventually,
  git,
  has,
  makeRepo,
  script,
  serveGit,
  startBerth,
  taskContainers,
} from '../support/index.ts';
import { shareBrowser } from './share-browser.ts';
import { button, followUp, items, taskId, untilAgentSaid, untilStatus } from './task-page.ts';

const openPage = shareBrowser();

test.skipIf(!has('chromium', 'docker'))(
  'a task in Docker outlives its tab, shows everything once, takes a follow-up, and gives a patch that applies',
  async () => {
    const berth = await startBerth({ sandbox: 'docker' });
    const repo = await makeRepo({ 'greeting.txt': 'helo\n' });
    const [link = ''] = await berth.api.printed(/http:\/\/\S+\/sign-in\?token=\S+/);
    const first = await openPage(link);
    expect(first.url()).toBe(`${berth.url}/`);

    const steps = [
      { reason: 'Read the greeting first', say: 'I will look at the file.', run: 'cat greeting.txt' },
      { deltas: ['It has ', 'a typo', { hold: 'tab closed' }, ', which ', 'I will', { hold: 'tab open' }, ' fix.'] },
      { patch: '*** Update File: greeting.txt\n@@\n-helo\n+hello' },
      { say: 'Fixed.' },
    ];
    await first.getByLabel('Repository').fill((await serveGit()).url(repo));
    await first.getByLabel('Prompt').fill(script(steps, 'Fix the greeting'));
    await button(first, 'Send').dblclick();
    await untilAgentSaid(first, ['I will look at the file.', 'It has a typo']);
    await untilStatus(first, 'Running');
    const id = taskId(first);
    expect(await taskContainers(id)).toHaveLength(1);

    await first.close();
    berth.model.release('tab closed');
    await berth.model.reached('tab open');
    const page = await first.context().newPage();
    await page.goto(berth.url);
    await page.getByRole('link', { name: /Fix the greeting/ }).click();
    await untilAgentSaid(page, ['I will look at the file.', 'It has a typo, which I will']);

    berth.model.release('tab open');
    await untilStatus(page, 'Completed');
    const said = ['I will look at the file.', 'It has a typo, which I will fix.', 'Fixed.'];
    await untilAgentSaid(page, said);
    expect(await items(page, 'userMessage').allInnerTexts()).toEqual([expect.stringContaining('Fix the greeting')]);
    expect(await items(page, 'reasoning').allInnerTexts()).toEqual([
      expect.stringContaining('Read the greeting first'),
    ]);
    expect(await items(page, 'commandExecution').allInnerTexts()).toEqual([
      expect.stringMatching(/^cat greeting\.txt\s.*exit 0\s+helo$/s),
    ]);
    expect(await items(page, 'fileChange').count()).toBe(1);
    const changes = page.getByRole('region', { name: 'Changes' });
    await changes.getByText('hello', { exact: true }).waitFor();

    await followUp(page, script([{ run: "printf '\\000\\377' > logo.bin" }, { say: 'Added.' }], 'Add a logo'));
    await untilAgentSaid(page, [...said, 'Added.']);
    await changes.getByText('A binary file.').waitFor();
    await eventually(async () => (await items(page, 'turnEnd').count()) === 2);

    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download patch' }).click();
    const patch = await readFile(await (await downloading).path());
    const clone = await applyPatch(repo, await git(repo, 'rev-parse', 'HEAD'), patch);
    expect(await readFile(join(clone, 'greeting.txt'), 'utf8')).toBe('hello\n');
    expect([...(await readFile(join(clone, 'logo.bin')))]).toEqual([0, 255]);
    expect((await berth.client.listTasks()).items).toHaveLength(1);
  },
);
