import { describe, expect, test } from 'vitest';
import { eventually, has, script } from '../support/index.ts';
import { shareBerth } from './share-berth.ts';
import { button, followUp, items, openFolds, untilAgentSaid, untilStatus } from './task-page.ts';

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

describe.skipIf(!has('chromium'))('while a task runs', () => {
  const suite = shareBerth();

  test('a phone shows the exact command or patch, and only what was allowed happens', async () => {
    const prompt = script([
      { run: 'touch allowed.txt' },
      { run: 'touch declined.txt' },
      { write: { path: 'notes.txt', text: 'a line to approve' } },
    ]);
    const { page } = await suite.openTask({ prompt, approvalPolicy: 'untrusted' }, phone);
    const approval = page.getByRole('region', { name: 'Approval' });
    await approval.getByText('touch allowed.txt').waitFor();
    await untilStatus(page, 'Needs you');
    await page.reload();
    await button(page, 'Allow').tap();
    await approval.getByText('touch declined.txt').waitFor();
    await button(page, 'Decline').click();
    await approval.getByText('a line to approve').waitFor();
    await button(page, 'Allow for this task').click();
    await untilStatus(page, 'Completed');
    await openFolds(page);
    expect(await items(page, 'request').allInnerTexts()).toEqual([
      'Allowed: touch allowed.txt',
      'Declined: touch declined.txt',
      'Allowed for this task: file changes',
    ]);

    await page.getByRole('link', { name: 'Changes' }).click();
    const names = page.getByRole('region', { name: 'Changes' }).locator('.file-name');
    await eventually(async () => expect(await names.allInnerTexts()).toEqual(['allowed.txt', 'notes.txt']));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
  });

  test('Stop ends a running command', async () => {
    const { id, page } = await suite.openTask({ prompt: script([{ run: 'sleep 600' }]) });
    await items(page, 'commandExecution').getByText('running').waitFor();
    await button(page, 'Stop').click();
    await untilStatus(page, 'Stopped');
    expect(await items(page, 'commandExecution').innerText()).not.toContain('running');
    expect((await suite.berth.client.readTask(id)).status).toBe('interrupted');
    await button(page, 'Continue').waitFor();
  });

  test('Enter queues, Ctrl+Enter steers, and neither an IME’s Enter nor a second click sends', async () => {
    const { id, page } = await suite.openTask({ prompt: script([{ hold: 'typing', run: 'true' }, { say: 'First.' }]) });
    await suite.berth.model.reached('typing');
    await untilStatus(page, 'Running');
    const input = page.getByLabel('Follow up');
    await input.focus();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
    await devtools.send('Input.insertText', { text: '日本' });
    await button(page, /^Queue/).dblclick();
    await eventually(async () => (await input.inputValue()) === '');
    await followUp(page, 'Then this');
    await followUp(page, 'Mind the tests', 'Control+Enter');
    await items(page, 'userMessage').filter({ hasText: 'Then this' }).getByText('Queued').waitFor();

    suite.berth.model.release('typing');
    await items(page, 'userMessage').filter({ hasText: 'Mind the tests' }).getByText('Steered').waitFor();
    await untilAgentSaid(page, ['First.', 'Done.', 'Done.']);
    const sent = (await suite.berth.readEvents(id)).filter((event) => event.method === 'task/message');
    expect(sent.slice(1).map((event) => event.params)).toMatchObject([
      { text: '日本', mode: 'queue' },
      { text: 'Then this', mode: 'queue' },
      { text: 'Mind the tests', mode: 'steer' },
    ]);
  });

  test('a task that has used its budget says so, and goes on once it is topped up', async () => {
    const prompt = script([{ run: 'true', usage: { input: 900, output: 0 } }]);
    const { id, page } = await suite.openTask({ prompt, budget: { tokens: 500 } });
    await page.locator('.outcome-cause').getByText('budget of 500 tokens').waitFor();
    await button(page, 'Top up').click();
    await button(page, 'Go on').click();
    await untilStatus(page, 'Completed');
    expect((await suite.berth.client.readTask(id)).budget).toEqual({ tokens: 1400, minutes: null });
  });

  test('a failed task shows its cause, and Retry runs it again', async () => {
    const body = { error: { message: 'The provider is out of <b>capacity</b>' } };
    const { page } = await suite.openTask({ prompt: script([{ fail: 400, body, times: 1 }]) });
    await page.getByRole('alert').getByText('out of <b>capacity</b>').waitFor();
    await untilStatus(page, 'Failed');
    await button(page, 'Retry').click();
    await untilStatus(page, 'Completed');
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});
