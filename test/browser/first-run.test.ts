import { describe, expect, test } from 'vitest';
import { classicModel, eventually, has, makeRepo, startBerth } from '../support/index.ts';
import { shareBrowser } from './share-browser.ts';
import { button, items, openFolds, untilAgentSaid, untilStatus } from './task-page.ts';

describe.skipIf(!has('chromium'))('on first run', () => {
  const openPage = shareBrowser();

  test('a pasted token signs in, and the labelled demo fixes and tests the sample with no model', async () => {
    const berth = await startBerth({ model: false });
    const page = await openPage(`${berth.url}/sign-in?token=wrong`);
    await page.getByRole('alert').getByText('That link’s token is wrong').waitFor();
    await page.getByLabel('Token').fill('still wrong');
    await button(page, 'Sign in').click();
    await page.getByRole('alert').getByText('not this server’s token').waitFor();
    await page.getByLabel('Token').fill(berth.token);
    await page.keyboard.press('Enter');

    await button(page, 'Run the scripted demo').click();
    await untilStatus(page, 'Completed');
    await openFolds(page);
    const commands = await items(page, 'commandExecution').allInnerTexts();
    expect(commands[0]).toMatch(/^node --test.*exit 1/s);
    expect(commands.at(-1)).toMatch(/exit 0.*fail 0/s);
    await page
      .getByRole('region', { name: 'Changes' })
      .getByRole('button', { name: /slugify/ })
      .first()
      .waitFor();
    await page.getByRole('navigation', { name: 'Tasks' }).getByText('Scripted demo').waitFor();
    await page.getByRole('region', { name: 'Conversation' }).getByText('Scripted demo', { exact: true }).waitFor();
    expect(await page.title()).toContain('Scripted demo');
    expect(berth.model.requests).toEqual([]);
  });

  test('a wrong key is refused with the cause, and a saved one runs tasks and can be changed', async () => {
    const berth = await startBerth({ model: false });
    const page = await openPage(berth.link);
    await page.getByLabel('OpenAI-compatible URL').check();
    await page.getByLabel('Base URL').fill(berth.model.url);
    await page.getByLabel('API key').fill('sk-wrong');
    await button(page, 'Check and save').click();
    await page.getByRole('alert').getByText('refused this API key').waitFor();
    await page.getByLabel('API key').fill(berth.model.apiKey);
    await button(page, 'Check and save').click();
    await page.getByLabel('Repository').fill('/no/such/repository');
    const checklist = page.getByRole('list', { name: 'Checklist' });
    await checklist
      .getByRole('listitem')
      .filter({ has: page.getByRole('img', { name: 'Failed' }) })
      .getByText('/no/such/repository')
      .waitFor();
    await page.getByLabel('Repository').fill(await makeRepo());
    await eventually(async () => (await checklist.getByRole('img', { name: 'Passed' }).count()) === 3);

    await page.getByRole('link', { name: 'Settings' }).click();
    expect(await page.getByLabel('Base URL').inputValue()).toBe(berth.model.url);
    await page.getByLabel('API key').fill(berth.model.apiKey);
    await page.getByLabel('Model (optional)').fill(classicModel);
    await button(page, 'Check and save').click();
    await page.getByText('Saved.').waitFor();
    await page.getByRole('link', { name: 'New task' }).click();

    await page.getByLabel('Prompt').fill('Hello');
    await page.keyboard.press('Enter');
    await untilAgentSaid(page, ['Done.']);
    expect(berth.model.requests.at(-1)?.body?.model).toBe(classicModel);
  });

  test.skipIf(!has('postgres', 'redis'))(
    'the page says that no worker runs, and where a task is in the queue',
    async () => {
      const berth = await startBerth({ form: 'split', worker: false });
      const page = await openPage(berth.link);
      await page.getByText('No worker is running', { exact: true }).waitFor();
      const first = await berth.client.createTask({ prompt: 'Go first' });
      await page.getByRole('link', { name: /Go first/ }).waitFor();
      await page.getByRole('button', { name: 'Run the scripted demo' }).click();
      await page.getByText('slot: number 2 in the queue').waitFor();
      await berth.client.deleteTask(first.id);
      await page.getByText('slot: next in the queue').waitFor();
      await page.getByText('No worker is running', { exact: true }).waitFor();
    },
  );
});
