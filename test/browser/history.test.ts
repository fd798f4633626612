import { describe, expect, test } from 'vitest';
import { eventually, has, script } from '../support/index.ts';
import { shareBerth } from './share-berth.ts';
import { button, followUp, taskId, untilAgentSaid, untilStatus } from './task-page.ts';

const turn = (name: string): string =>
  script([{ run: `echo ${name} >${name}` }, { say: `Made ${name}` }], `Make ${name}`);

describe.skipIf(!has('chromium'))("a task's history", () => {
  const suite = shareBerth();

  test('a queued message can be withdrawn, a turn rewound, and the undone turn forked', async () => {
    const { id, page } = await suite.openTask({
      prompt: script([{ hold: 'busy', run: 'echo one >one' }, { say: 'Made one' }]),
    });
    await suite.berth.model.reached('busy');
    await followUp(page, turn('regretted'));
    await button(page, 'Withdraw').click();
    await page.getByText('Withdrawn').waitFor();
    await followUp(page, turn('two'));
    suite.berth.model.release('busy');
    await untilAgentSaid(page, ['Made one', 'Made two']);
    const files = page.getByRole('region', { name: 'Changes' }).locator('.file-name');
    await eventually(async () => expect(await files.allInnerTexts()).toEqual(['one', 'two']));

    await button(page, 'Rewind to here').click();
    await button(page, 'Rewind').click();
    await eventually(async () => expect(await files.allInnerTexts()).toEqual(['one']));
    expect(await page.locator('[data-undone] .markdown').allInnerTexts()).toEqual(['Made two']);
    expect(await button(page, 'Rewind to here').count()).toBe(0);

    await button(page, 'Fork from here').last().click();
    await page.getByRole('link', { name: 'Fork of another task' }).waitFor();
    expect(taskId(page)).not.toBe(id);
    await eventually(async () => expect(await files.allInnerTexts()).toEqual(['one', 'two']));
  });

  test('a task can be renamed, archived, found again, exported and deleted', async () => {
    const { id, page } = await suite.openTask({ prompt: 'Old name' });
    const row = page.getByRole('navigation', { name: 'Tasks' }).getByText('New name');
    await untilStatus(page, 'Completed');
    await button(page, 'Task actions').click();
    await page.getByLabel('Title').fill('New name');
    await button(page, 'Rename').click();
    await Promise.all([page.getByRole('heading', { name: 'New name' }).waitFor(), row.waitFor()]);

    await button(page, 'Task actions').click();
    await button(page, 'Archive').click();
    await row.waitFor({ state: 'detached' });
    await page.getByRole('combobox', { name: 'Show' }).selectOption('Archived');
    await row.waitFor();

    await button(page, 'Task actions').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Export' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`berth-${id.slice(0, 8)}.jsonl`);
    await button(page, 'Delete').click();
    await button(page, 'Delete for good').click();
    await row.waitFor({ state: 'detached' });
    await expect(suite.berth.client.readTask(id)).rejects.toMatchObject({ status: 404 });
  });
});
