import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished, test } from 'vitest';
import { startDatabaseProxy } from '../../chaos/stack/database-proxy.ts';
import { createDatabase, runTask, startBerth } from '../../support/index.ts';
import { sandbox, scale } from '../conditions.ts';
import { openStream } from '../read-stream.ts';
import { report } from '../report.ts';

const handful = 6;
const seconds = 20;
const [tasks, streams] = [8, 1000 * scale];

async function queriesPerSecond(form: 'split' | 'serve'): Promise<number[]> {
  const database = await createDatabase();
  const proxy = await startDatabaseProxy(database.url);
  onTestFinished(() => database.drop().then(proxy.stop));
  const berth = await startBerth({ sandbox, form, env: { DATABASE_URL: proxy.url, BERTH_WARM: '2' } });
  const count = async (): Promise<number> => {
    await sleep(8000);
    const before = proxy.statements();
    await sleep(seconds * 1000);
    return (proxy.statements() - before) / seconds;
  };
  const empty = await count();
  const paths = ['events'];
  while (paths.length <= tasks) paths.push(`tasks/${(await runTask(berth, [])).id}/events`);
  for (let index = 0; index < streams; index++)
    await openStream(`${berth.url}/api/v1/${paths[index % paths.length]}`, berth.token, () => {});
  const watched = await count();
  await berth.stop();
  return [empty, watched];
}

test('an idle installation', async () => {
  const rates = {
    'An API and a worker, with Redis': await queriesPerSecond('split'),
    '`berth serve`, with no Redis': await queriesPerSecond('serve'),
  };
  const most = Math.max(...Object.values(rates).flat());
  report({
    title: 'Queries a second, when idle',
    table: [
      ['On Postgres', 'Empty', `With ${tasks} tasks at rest and ${streams} streams`],
      ...Object.entries(rates).map(([name, both]) => [name, ...both.map((rate) => rate.toFixed(1))]),
    ],
    target: `${handful} at most`,
    result: most.toFixed(1),
    met: most <= handful,
  });
});
