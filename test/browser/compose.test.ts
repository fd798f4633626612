import { describe, expect, test } from 'vitest';
import { classicModel, eventually, git, has, makeRepo, png, script } from '../support/index.ts';
import { shareBerth } from './share-berth.ts';
import { button, items, taskId, untilStatus, untilTexts } from './task-page.ts';

/** Hands the composer a file as the browser does for a paste or a drop. */
function give(page, how: 'paste' | 'drop', name: string, bytes: Buffer) {
  return page.getByLabel('Prompt').evaluate(
    (input, { how, name, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type: 'image/png' }));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      input.dispatchEvent(how === 'paste' ? new ClipboardEvent(how, init) : new DragEvent(how, init));
    },
    { how, name, bytes: [...bytes] },
  );
}

describe.skipIf(!has('chromium'))('the composer', () => {
  const suite = shareBerth();

  test('keeps a draft, its images and its choices through a reload, and sends them all', async () => {
    const { berth } = suite;
    const repo = await makeRepo();
    await git(repo, 'branch', 'release/2');
    const page = await suite.openPage(berth.link);
    await page.getByLabel('Repository').fill(repo);
    await page.getByLabel('Branch, tag or commit').click();
    await page.getByRole('option', { name: 'release/2' }).click();
    await page.getByLabel('Model', { exact: true }).selectOption(classicModel);
    await page.getByLabel('Effort').selectOption('high');
    await page.getByLabel('Approvals').selectOption('on-request');
    await page.getByLabel('Prompt').fill('Match these pictures');
    await give(page, 'drop', 'notes.png', Buffer.from('no picture'));
    await page.getByRole('alert').getByText('notes.png is not an image').waitFor();
    await give(page, 'paste', 'pasted.png', png);
    await page.getByRole('img', { name: 'pasted.png' }).waitFor();
    await give(page, 'drop', 'dropped.png', Buffer.concat([png, Buffer.from([0])]));
    await page.getByRole('img', { name: 'dropped.png' }).waitFor();

    await page.reload();
    await page.getByRole('img', { name: 'dropped.png' }).waitFor();
    await page.getByLabel('Prompt').press('Enter');
    await untilStatus(page, 'Completed');
    expect(await berth.client.readTask(taskId(page))).toMatchObject({
      title: 'Match these pictures',
      repo,
      ref: 'release/2',
      approvalPolicy: 'on-request',
    });
    const { body } = berth.model.requests.at(-1);
    expect([body.model, body.reasoning.effort, JSON.stringify(body.input).match(/"input_image"/g).length]).toEqual([
      classicModel,
      'high',
      2,
    ]);
    await eventually(async () =>
      expect(
        await items(page, 'userMessage')
          .locator('img')
          .evaluateAll((all) => all.map((img) => img.naturalWidth)),
      ).toEqual([1, 1]),
    );

    await page.getByLabel('Follow up').fill('Half a thought');
    await page.reload();
    expect(await page.getByLabel('Follow up').inputValue()).toBe('Half a thought');
    await page.getByRole('link', { name: 'New task' }).click();
    expect([await page.getByLabel('Prompt').inputValue(), await page.locator('.composer img').count()]).toEqual([
      '',
      0,
    ]);
    await page.getByLabel('Repository').fill('');
    await page.getByLabel('Repository').press('ArrowDown');
    await page.getByRole('listbox').getByRole('option', { name: repo }).waitFor();
  });

  test('a send whose reply was lost makes one task, also when it is sent again by hand', async () => {
    const { berth } = suite;
    const page = await suite.openPage(berth.link);
    await page.route('**/api/v1/tasks', async (route) => {
      await route.fetch();
      await route.abort('timedout');
    });
    await page.getByLabel('Prompt').fill('Only once');
    await button(page, 'Send').click();
    await page.getByRole('alert').getByText('Berth did not answer').waitFor();
    await page.unrouteAll();
    await button(page, 'Send').click();
    await untilStatus(page, 'Completed');
    expect((await berth.client.listTasks({ q: 'Only once' })).items).toHaveLength(1);
  });

  test('four attempts show side by side, each with its own diff, and one can be kept', async () => {
    const { berth } = suite;
    const page = await suite.openPage(berth.link);
    await page.getByLabel('Attempts').selectOption('4');
    await page.getByLabel('Prompt').fill(script([{ run: 'cat /proc/sys/kernel/random/uuid >luck' }], 'Try your luck'));
    await button(page, 'Send').click();
    await untilTexts(page.locator('.task-status'), Array(4).fill('Completed'));
    await eventually(async () => new Set(await page.locator('.diff-text').allInnerTexts()).size === 4);

    await page.getByRole('region', { name: 'Attempt 3' }).getByRole('button', { name: 'Keep this one' }).click();
    await button(page, 'Keep it').click();
    await page.getByRole('link', { name: 'Attempt 3', exact: true }).waitFor();
    expect((await berth.client.listTasks({ q: 'luck' })).items).toMatchObject([
      { id: taskId(page), attempt: { number: 3 } },
    ]);
  });

  test('tells Berth once of a task, and of a follow-up, that is being typed', async () => {
    const repo = await makeRepo();
    const page = await suite.openPage(suite.berth.link);
    const told = [];
    page.on('response', (response) => {
      const { pathname } = new URL(response.url());
      if (pathname.endsWith('/preparations'))
        told.push([pathname, response.request().postDataJSON()?.repo, response.status()]);
    });
    await page.getByLabel('Repository').fill(repo);
    await page.getByLabel('Prompt').pressSequentially('Hello');
    await page.getByLabel('Prompt').press('Enter');
    await untilStatus(page, 'Completed');
    await page.getByLabel('Follow up').pressSequentially('More');
    await eventually(() => told.length >= 2);
    expect(told).toEqual([
      ['/api/v1/preparations', repo, 204],
      [`/api/v1/tasks/${taskId(page)}/preparations`, undefined, 204],
    ]);
  });
});
