import { existsSync, mkdtempSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  applyPatch,
  classicModel,
  git,
  has,
  itemsOf,
  lastConversation,
  makeRepo,
  readPatch,
  run,
  runTask,
  runTurn,
  startBerth,
  untilAsleep,
} from '../support/index.ts';
import { cacheFolder } from '../support/paths.ts';

const version = '0.170.0';

/** From the registry, the first time. */
async function otherCodex() {
  const release = `${version}-${process.platform}-${process.arch}`;
  const folder = join(cacheFolder(), `codex-${release}`);
  if (!existsSync(folder)) {
    const cwd = mkdtempSync(`${folder}.`);
    const tarball = await run('npm', ['pack', '--silent', `@openai/codex@${release}`], { cwd });
    await run('tar', ['-xf', tarball], { cwd });
    renameSync(cwd, folder);
  }
  const vendor = join(folder, 'package/vendor');
  return join(vendor, readdirSync(vendor)[0], 'bin/codex');
}

test.skipIf(!has('bubblewrap'))(
  `the main story runs on Codex ${version}, and goes on under the pinned one`,
  async () => {
    const env = { BERTH_CODEX_BIN: await otherCodex(), BERTH_IDLE_SECONDS: '0', BERTH_MODEL: classicModel };
    const [berth, repo] = await Promise.all([startBerth({ env }), makeRepo()]);
    const steps = [{ run: 'echo one >one' }, { write: { path: 'two', text: 'two' } }, { say: 'Done', chunks: 3 }];
    const { id, baseCommit } = await runTask(berth, steps, { repo });
    expect(JSON.stringify(berth.model.requests[0].headers)).toContain(`/${version}`);
    await untilAsleep(berth, id);
    await runTurn(berth, id, [{ run: 'cat one two >three' }, { say: 'Again' }]);
    await untilAsleep(berth, id);

    await berth.restart({ env: { BERTH_CODEX_BIN: undefined } });
    expect((await runTurn(berth, id, [{ say: 'Newer' }])).status).toBe('completed');
    expect(lastConversation(berth.model)).toHaveLength(3);
    expect((await itemsOf(berth, id, 'agentMessage')).map(({ text }) => text)).toEqual(['Done', 'Again', 'Newer']);
    const clone = await applyPatch(repo, baseCommit, await readPatch(berth, id));
    expect(await git(clone, 'status', '--short')).toBe('?? one\n?? three\n?? two');
  },
);
