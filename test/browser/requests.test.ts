import { describe, expect, test } from 'vitest';
import { askingSettings, asks, classicModel, has, mcpRepo, script } from '../support/index.ts';
import { shareBerth } from './share-berth.ts';
import { button, items, openFolds, untilStatus } from './task-page.ts';

describe.skipIf(!has('chromium'))('a request', () => {
  const suite = shareBerth({ env: askingSettings() });
  const toldTheModel = () => JSON.stringify(suite.berth.model.requests.at(-1).body.input);

  test('for an answer or for permissions, once answered on one device, clears on another', async () => {
    const prompt = script([asks.question, asks.question, asks.permissions]);
    const { page } = await suite.openTask({ prompt, model: classicModel, approvalPolicy: 'on-request' });
    const other = await suite.openPage(suite.berth.link);
    await other.goto(page.url());
    await other.getByLabel('SQLite').waitFor();
    await page.getByLabel('SQLite').check();
    await button(page, 'Answer').click();
    await items(other, 'request').getByText('Answered: Which database? SQLite').waitFor();
    await other.getByLabel('Your own answer').fill('DuckDB');
    await other.keyboard.press('Enter');

    await page.getByRole('region', { name: 'Approval' }).getByText('write /opt/cache').waitFor();
    await other.getByText('To cache packages', { exact: true }).waitFor();
    await page.getByLabel('Note for the agent').fill('Use /tmp');
    await button(page, 'Decline').click();
    await other.getByRole('region', { name: 'Approval' }).waitFor({ state: 'detached' });
    await untilStatus(page, 'Completed');
    expect(toldTheModel()).toMatch(/answers.{1,9}SQLite.*DuckDB.*Use \/tmp/);
  });

  test("from an MCP server is allowed, filled in, and shown with the call's result", async () => {
    const { page } = await suite.openTask({
      prompt: script([asks.deploy]),
      repo: await mcpRepo(),
      approvalPolicy: 'untrusted',
    });
    await page.getByText('Call this tool?').waitFor();
    await button(page, 'Allow').click();
    await page.getByLabel('south').check();
    await page.getByLabel('Replicas').fill('4');
    await page.getByLabel('Tell the team').check();
    await button(page, 'Submit').click();
    await untilStatus(page, 'Completed');
    await openFolds(page);
    await button(page, 'Called hosting · deploy').click();
    const result = await page.getByText(/^accept \{/).innerText();
    expect(JSON.parse(result.slice('accept '.length))).toEqual({ region: 'south', replicas: 4, notify: true });
  });
});
