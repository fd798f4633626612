import { describe, test } from 'vitest';
import { askingSettings, has, startBerth } from '../support/index.ts';
import { inspect } from './inspect.ts';
import { seedWork } from './sample-work.ts';
import { shareBrowser } from './share-browser.ts';
import { button } from './task-page.ts';

describe.skipIf(!has('chromium'))('every screen fits, and has no serious accessibility fault', () => {
  const openPage = shareBrowser();

  test('before the first task', async () => {
    const berth = await startBerth({ model: false });
    const page = await openPage(berth.url);
    await page.getByLabel('Token').waitFor();
    await inspect(page, 'sign-in');
    await page.goto(berth.link);
    await page.getByRole('img', { name: 'Passed' }).waitFor();
    await inspect(page, 'first-run');
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByRole('heading', { name: 'Theme' }).waitFor();
    await inspect(page, 'settings');
    await page.goto(`${berth.url}/tasks/${crypto.randomUUID()}`);
    await page.getByText('There is no such task').waitFor();
    await inspect(page, 'missing');
  });

  test('in a day’s work', { timeout: 400_000 }, async () => {
    const berth = await startBerth({ env: { ...askingSettings(), BERTH_WORKER_SLOTS: '12' } });
    const { failed, attempt, reviewed, fixed, running, approval, question, form, environment, setup } =
      await seedWork(berth);
    const page = await openPage(berth.link);
    const show = async (name: string, path: string, sign: string, act = async () => {}) => {
      await page.goto(berth.url + path);
      await act();
      await page.getByText(sign).filter({ visible: true }).first().waitFor();
      await inspect(page, name);
    };
    const coloured = () => page.locator('.side-pane .hljs-keyword').first().waitFor();

    await show('running', `/tasks/${running.id}`, 'Building 214 modules\n');
    await show('approval', `/tasks/${approval.id}`, 'Run this command?');
    await show('question', `/tasks/${question.id}`, 'Codex has a question');
    await show('form', `/tasks/${form.id}`, 'Tell the team');
    await show('home', '/', 'Fix the flaky login test');
    await show('finished', `/tasks/${fixed.id}`, 'Both tests pass', coloured);
    await show('failed', `/tasks/${failed.id}`, 'The task failed');
    await show('findings', `/tasks/${reviewed.id}`, 'Ask for a fix', coloured);
    await show('review', `/tasks/${reviewed.id}/changes?full=1`, '1 comment', async () => {
      await button(page, 'Comment on line 1').last().click();
      await page.keyboard.type('Ten seconds is long. Make it a parameter.');
      await button(page, 'Split view').click();
    });
    await show('push', `/tasks/${fixed.id}/changes`, 'Commit message', () => button(page, 'Push').click());
    await show('files', `/tasks/${fixed.id}/files`, 'README.md');
    await show('file', `/tasks/${fixed.id}/files?path=src/auth/login.js`, 'logIn', coloured);
    await show('preview', `/tasks/${fixed.id}/preview`, 'Port 3000', () =>
      page.frameLocator('iframe').getByText('Acme').waitFor(),
    );
    await show('terminal', `/tasks/${fixed.id}/terminal`, 'Terminal', async () => {
      await page.frameLocator('iframe').getByText('/workspace').waitFor();
      await page.keyboard.type('sh test/run.sh\n');
      await page.frameLocator('iframe').getByText('2 passed').waitFor();
    });
    await show('attempts', `/attempts/${attempt.attempt?.group}`, 'untilReady');
    await show('environments', '/environments', 'acme-web with Postgres');
    await show('environment', `/environments/${environment.id}`, 'While the agent works');
    await show('setup', `/tasks/${setup.id}`, 'Allow for the environment');
    await show('actions', `/tasks/${fixed.id}`, 'Export', () => button(page, 'Task actions').click());
    for (const [name, key, sign] of [
      ['palette', 'Control+k', 'Next task that needs me'],
      ['keys', '?', 'Leave the terminal'],
    ]) {
      await page.keyboard.press('Escape');
      await page.locator('dialog').waitFor({ state: 'detached' });
      await page.keyboard.press(key);
      await page.getByText(sign).waitFor();
      await inspect(page, name);
    }
  });
});
