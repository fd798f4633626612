import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { isUnavailable } from '../../services/store/db/database.ts';
import { startVolume } from '../chaos/stack/volume.ts';
import { postgresUser, query, startPostgres } from '../support/hosts/postgres.ts';
import {
  ask,
  checkout,
  has,
  itemsOf,
  lastConversation,
  longCommand,
  makeRepo,
  readPatch,
  runTask,
  script,
  signalInside,
  startBerth,
  untilAnnounced,
  untilAsleep,
} from '../support/index.ts';

describe.skipIf(!has('bubblewrap', 'postgres'))("when the worker's data folder has no room", () => {
  let berth;
  /** The disk is mounted only in Berth's own namespace. */
  let disk;
  beforeAll(async () => {
    const mount = 'mkdir -p data && mount -t tmpfs -o size=150m tmpfs data && exec "$@"';
    const inNamespace = ['unshare', '--mount', '--map-root-user', 'sh', '-c', mount, 'sh'];
    const command = [...inNamespace, process.execPath, join(checkout, 'dist/berth.js')];
    berth = await startBerth({ command, env: { BERTH_IDLE_SECONDS: '1', BERTH_STOPPED_SANDBOXES: '0' } });
    disk = { dataDir: `/proc/${berth.api.pid}/root${berth.dataDir}` };
  });
  const fill = () => spawnSync('sh', ['-c', 'cat /dev/zero >>"$0/filler"', disk.dataDir]);
  const makeRoom = () => rmSync(join(disk.dataDir, 'filler'), { force: true });
  afterEach(makeRoom);
  afterAll(async () => {
    // The harness cannot see this disk's sandboxes, and so cannot end them.
    for (const { id } of (await berth.client.listTasks()).items) {
      await berth.client.deleteTask(id);
      await untilAsleep(disk, id);
    }
    await berth.stop();
  });

  test('the agent remembers, after a sleep, the answer that Codex could not write down', async () => {
    // A short answer could fit in the file's last block.
    const prompt = script([{ hold: 'full' }, { say: `${'long '.repeat(2000)}unwritten` }], 'first');
    const { id } = await berth.client.createTask({ prompt });
    await berth.model.reached('full');
    fill();
    berth.model.release('full');
    expect(await berth.untilRest(id)).toMatchObject({ status: 'failed', error: expect.stringMatching(/No space/) });
    makeRoom();
    await untilAsleep(disk, id);

    await ask(berth, id, 'echo awake');
    expect(lastConversation(berth.model)).toEqual(['first', 'Follow the script']);
    const answers = berth.model.requests.at(-1).body.input.filter(({ role }) => role === 'assistant');
    expect(JSON.stringify(answers)).toContain('unwritten');
  });

  test('Codex dies: its sandbox is kept until there is room to save the files', async () => {
    const { id } = await berth.client.createTask({ prompt: script([{ run: longCommand }]) });
    await untilAnnounced(berth, id);
    fill();
    signalInside(disk, id, 'codex');
    await berth.readEvents(id, { until: ({ params }) => params.message?.includes('waits for room') });
    makeRoom();
    expect(await berth.untilRest(id)).toMatchObject({ error: expect.stringContaining('App Server was killed') });
    expect(await readPatch(berth, id)).toContain('+once');
    expect(JSON.stringify(await itemsOf(berth, id, 'log'))).not.toContain('rolled back');
  });

  test('a push names the disk, and works once there is room', async () => {
    const { id } = await runTask(berth, [{ run: 'echo new >file' }], { repo: await makeRepo() });
    for (const task of (await berth.client.listTasks()).items) await untilAsleep(disk, task.id);
    fill();
    const push = () => berth.client.call('POST /tasks/:id/push', { params: { id }, body: { branch: 'work' } });
    await expect(push()).rejects.toMatchObject({ status: 503, code: 'disk_full' });
    makeRoom();
    expect(await push()).toMatchObject({ branch: 'work' });
  });
});

test.skipIf(!has('bubblewrap', 'postgres'))('a worker does not blame the host for a full disk', async () => {
  const mount = 'mkdir -p data && mount -t tmpfs -o size=4k tmpfs data && echo >data/filler && exec "$@"';
  const command = ['unshare', '--mount', '--map-root-user', 'sh', '-c', mount, 'sh'];
  const starting = startBerth({ command: [...command, process.execPath, join(checkout, 'dist/berth.js')] });
  await expect(starting).rejects.toThrow(/The disk that holds Berth's data is full/);
});

test.skipIf(!has('bubblewrap', 'postgres'))(
  'a saved task that could not sleep loses nothing with its sandbox',
  async () => {
    const volume = await startVolume('data');
    const command = [...volume.enter, process.execPath, join(checkout, 'dist/berth.js')];
    const berth = await startBerth({ command, env: { BERTH_DATA_DIR: volume.inside, BERTH_IDLE_SECONDS: '5' } });
    const { id } = await runTask(berth, [{ run: 'echo kept >file' }]);
    await volume.fill(async () => {
      await berth.readEvents(id, { until: ({ params }) => params.message?.endsWith('The sandbox is kept.') });
      signalInside({ dataDir: volume.outside }, id, 'berth-relay');
    });
    expect(await ask(berth, id, 'cat file')).toBe('kept\n');
    expect(JSON.stringify(await itemsOf(berth, id, 'log'))).not.toContain('rolled back');
  },
);

test.skipIf(!has('bubblewrap', 'postgres'))('a Postgres with no room for a new connection counts as away', async () => {
  const volume = await startVolume('postgres', postgresUser);
  const folder = join(volume.outside, 'cluster');
  mkdirSync(folder);
  const server = await startPostgres({ folder });
  onTestFinished(server.kill);
  // The first connection since the start has to write the file in which Postgres caches its catalogue.
  await volume.fill(() => expect(query(server.url, 'select')).rejects.toSatisfy(isUnavailable));
  expect(await query(server.url, 'select 1 as one')).toEqual([{ one: 1 }]);
});
