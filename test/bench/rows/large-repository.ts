import { test } from 'vitest';
import { removeFolder } from '../../support/hosts/leftovers.js';
import { commit, git, makeRepo, tempFolder } from '../../support/index.ts';
import { forms, scale, startBothForms } from '../conditions.ts';
import { interleave } from '../interleave.ts';
import { compare } from '../report.ts';
import { serveRemote, startTasks, timed } from '../starts.ts';

const count = 50_000 * scale;

test('starting on a large repository', async () => {
  const files = Array.from({ length: count }, (_, index) => [
    `packages/p${Math.floor(index / 2500)}/src/d${Math.floor(index / 25) % 100}/file${index}.ts`,
    `export const value${index} = '${crypto.randomUUID()}';\n`.repeat(10),
  ]);
  const repo = await makeRepo({});
  await git(repo, 'config', 'gc.auto', '0');
  await commit(repo, Object.fromEntries(files));
  await git(repo, 'repack', '-adq');
  const remote = await serveRemote(repo);
  const berth = await startBothForms({ BERTH_WARM: '1' });

  const samples = await interleave(
    {
      async clone() {
        const folder = tempFolder('clone');
        return [await timed(() => git(folder, 'clone', '--quiet', repo, '.')).finally(() => removeFolder(folder))];
      },
      fetch: async () => [await remote.bareFetch()],
      postgres: () => startTasks(berth.postgres, remote),
      embedded: () => startTasks(berth.embedded, remote),
    },
    { warmUps: 1, rounds: scale > 1 ? 2 : 5 },
  );
  compare({
    title: `Start with a spare, on ${count.toLocaleString('en')} files`,
    baseline: { 'Local `git clone`': samples.clone.flat(), 'Bare `git fetch`': samples.fetch.flat() },
    measures: { [forms.postgres]: samples.postgres.flat(), [forms.embedded]: samples.embedded.flat() },
    most: 0.15,
  });
});
