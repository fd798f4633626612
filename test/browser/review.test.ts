import { describe, expect, test } from 'vitest';
import { eventually, git, has, itemsOf, makeRepo, reviewWith, runTurn, script } from '../support/index.ts';
import { shareBerth } from './share-berth.ts';
import { button, pane, untilStatus, untilTexts } from './task-page.ts';

const source = 'const a = 1;\nconst b = 2;\nconst c = 3;\n';

describe.skipIf(!has('chromium'))('reviewing', () => {
  const suite = shareBerth();

  async function openEdited() {
    const repo = await makeRepo({ 'src/lib/a.js': source });
    const { id, page } = await suite.openTask({
      repo,
      prompt: script([{ run: 'sed -i s/2/20/ src/lib/a.js' }], 'Make b bigger'),
    });
    await untilStatus(page, 'Completed');
    return { id, page, repo, changes: pane(page, 'Changes') };
  }

  test('shows the whole task or one turn, in colour, unified or split, and a viewed file opens again when it changes', async () => {
    const { id, page, changes } = await openEdited();
    await changes.locator('[data-kind="added"] .hljs-number').getByText('20').waitFor();
    await button(page, 'Split view').click();
    expect(await changes.locator('.diff-pair').nth(1).locator('.diff-text').allInnerTexts()).toEqual([
      'const b = 2;',
      'const b = 20;',
    ]);
    await changes.getByLabel('Viewed').check();
    await page.reload();
    await changes.getByRole('button', { name: /a\.js/, expanded: false }).waitFor();

    await runTurn(suite.berth, id, [
      { run: 'echo "// more" >>src/lib/a.js; for n in $(seq 100 350); do echo $n >z$n; done' },
    ]);
    await changes.getByText('// more').waitFor();
    await button(page, 'File tree').click();
    const tree = page.getByRole('navigation', { name: 'Changed files' });
    await tree.getByText('src/lib', { exact: true }).waitFor();
    await tree.getByText('z350').click();
    await eventually(() =>
      changes.locator('[data-path="z350"]').evaluate((file) => file.getBoundingClientRect().top < innerHeight),
    );

    await page.getByLabel('Changes of').selectOption('Turn: Make b bigger');
    await page.reload();
    await untilTexts(changes.locator('.file-name'), ['a.js']);
    expect(await changes.getByText('// more').count()).toBe(0);
  });

  test("Codex's findings show on their lines, and go back with the reader's comments as one message", async () => {
    const { berth } = suite;
    const { id, page, changes } = await openEdited();
    const finding = { title: '[P1] Too big', body: 'It overflows.', path: 'src/lib/a.js', start: 2, end: 2 };
    berth.model.teach('Review the changes.', [reviewWith('Nearly', [finding])]);
    await button(page, 'Review this').click();
    await changes.locator('.diff-row:has-text("const b = 20;") + .finding').getByText('It overflows.').waitFor();
    expect(await page.getByRole('region', { name: 'Timeline' }).getByText('Nearly').count()).toBe(1);
    await button(page, 'Ask for a fix').click();

    await button(page, 'Comment on line 1').focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.keyboard.type('Why was this wrong?');
    await button(page, 'Comment on line 1').click();
    await button(page, 'Comment on line 3').click({ modifiers: ['Shift'] });
    await page.keyboard.type('Use an array.');
    await page.reload();
    await button(page, '3 comments').waitFor();
    await button(page, 'Send to Codex').dblclick();
    await page.getByRole('region', { name: 'Comments' }).waitFor({ state: 'detached' });
    await berth.untilRest(id);
    expect((await itemsOf(berth, id, 'userMessage')).slice(2).map(({ text }) => text.split('\n\n'))).toEqual([
      [
        'Please address these review comments.',
        'src/lib/a.js, line 2:\n```diff\n+const b = 20;\n```\nToo big\nIt overflows.',
        'src/lib/a.js, removed line 2:\n```diff\n-const b = 2;\n```\nWhy was this wrong?',
        'src/lib/a.js, lines 1-3:\n```diff\n const a = 1;\n-const b = 2;\n+const b = 20;\n const c = 3;\n```\nUse an array.',
      ],
    ]);
  });

  test("a push takes the diff that was on show, and refuses someone else's branch", async () => {
    const { id, page, repo, changes } = await openEdited();
    await git(repo, 'branch', 'theirs', await git(repo, 'commit-tree', '-p', 'HEAD', '-m', 'Theirs', 'HEAD^{tree}'));
    const dialog = page.getByRole('dialog');
    await button(page, 'Push').click();
    await runTurn(suite.berth, id, [{ run: "printf '\\000\\377' >late.bin" }]);
    await changes.getByText('late.bin').waitFor();
    await dialog.getByLabel('Branch').fill('theirs');
    await page.keyboard.press('Enter');
    await dialog.getByRole('alert').getByText('Choose another name').waitFor();
    await dialog.getByLabel('Branch').fill('mine');
    await page.keyboard.press('Enter');
    await dialog.waitFor({ state: 'detached' });
    expect(await git(repo, 'diff', '--name-only', 'HEAD', 'mine')).toBe('src/lib/a.js');

    await button(page, 'Push').click();
    await dialog.getByRole('button', { name: 'Push' }).click();
    await changes.getByText('Pushed to mine.').waitFor();
    expect(await git(repo, 'diff', '--name-only', 'mine^', 'mine')).toBe('late.bin');
  });
});
