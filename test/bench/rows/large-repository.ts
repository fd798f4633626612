import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { removeFolder } from '../../support/hosts/leftovers.js';
import {
  type Berth,
  git,
  gitEnv,
  itemsOf,
  makeRepo,
  readPatch,
  run,
  runTask,
  script,
  startBerth,
  tempFolder,
} from '../../support/index.ts';
import { now } from '../../support/model/start-model.ts';
import { forms, sandbox, scale, untilQuiet } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { compare } from '../report.ts';
import { serveRemote, startTasks, timed } from '../starts.ts';

const count = 50_000 * scale;
const size = `${count.toLocaleString('en')} files`;

const pathOf = (index: number): string =>
  `packages/p${Math.floor(index / 2500)}/src/d${Math.floor(index / 25) % 100}/file${index}.ts`;

async function makeLargeRepo(): Promise<string> {
  const files = Array.from({ length: count }, (_, index) => {
    const text = `export const value${index} = '${crypto.randomUUID()}';\n`.repeat(10);
    return `M 100644 inline ${pathOf(index)}\ndata ${text.length}\n${text}\n`;
  });
  const input = `commit refs/heads/main\ncommitter Tests <tests@berth.invalid> 1 +0000\ndata 5\nStart\n${files.join('')}`;
  const repo = await makeRepo({});
  await git(repo, 'config', 'gc.auto', '0');
  await run('git', ['fast-import', '--quiet', '--depth=0'], { cwd: repo, env: gitEnv, input });
  await git(repo, 'reset', '--quiet', '--hard');
  return repo;
}

/** Each sample is a turn that edits one file and adds another, timed from its last token until its patch has been read. */
async function editor(berth: Berth, repo: string): Promise<() => Promise<number>> {
  const { id } = await runTask(berth, [], { repo });
  let turn = 0;
  return async () => {
    await untilQuiet();
    const mark = crypto.randomUUID();
    const edit = `echo ${mark} >>${pathOf(++turn)}; echo ${mark} >${pathOf(turn)}.new`;
    const { seq } = await berth.client.readTask(id);
    await berth.client.sendMessage(id, { text: script([{ run: edit }, { deltas: ['<now>'] }]) });
    await berth.readEvents(id, { after: seq, until: 'task/checkpoint' });
    const patch = await readPatch(berth, id);
    const readAt = now();
    expect(patch.split(`+${mark}\n`)).toHaveLength(3);
    return readAt - Number((await itemsOf(berth, id, 'agentMessage')).at(-1)?.text);
  };
}

function statusOf(repo: string): () => Promise<number> {
  let turn = 0;
  return () => {
    appendFileSync(join(repo, pathOf(++turn)), 'edited\n');
    writeFileSync(join(repo, `${pathOf(turn)}.new`), 'new\n');
    return timed(async () => expect(await git(repo, 'status')).toContain(`${pathOf(turn)}.new`));
  };
}

test('a large repository', async () => {
  const repo = await makeLargeRepo();
  const remote = await serveRemote(repo);
  const berth = await startBerth({ sandbox, env: { BERTH_WARM: '1' }, form: 'split' });

  const starts = await interleave(
    {
      async clone() {
        const folder = tempFolder('clone');
        return [await timed(() => git(folder, 'clone', '--quiet', repo, '.')).finally(() => removeFolder(folder))];
      },
      fetch: async () => [await remote.bareFetch()],
      berth: () => startTasks(berth, remote),
      typed: () => startTasks(berth, remote, 1, true),
    },
    { warmUps: 1, rounds: scale > 1 ? 2 : 3 },
  );
  const baseline = { 'Local `git clone`': starts.clone.flat(), 'Bare `git fetch`': starts.fetch.flat() };
  for (const [samples, help] of [
    [starts.berth, ''],
    [starts.typed, ', helped by typing time'],
  ] as const)
    compare({
      title: `Start with a spare, on ${size}${help}`,
      baseline,
      measures: { [forms.postgres]: samples.flat() },
      most: 0.15,
    });

  const diffs = await interleave(
    {
      status: statusOf(repo),
      berth: await editor(berth, remote.url),
    },
    { warmUps: 1, rounds: 5 },
  );
  compare({
    title: `From a turn's last token to its diff, on ${size}`,
    baseline: { '`git status`': diffs.status },
    measures: { [forms.postgres]: diffs.berth },
    most: 2,
  });
});
