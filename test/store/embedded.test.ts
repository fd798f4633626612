import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openPglite } from '../../services/store/db/embedded/open-pglite.ts';
import { copyEmbeddedTemplate, openEmbedded } from '../support/hosts/embedded.ts';
import {
  eventually,
  has,
  postJson,
  runBerth,
  runTask,
  sandboxFolders,
  script,
  startBerth,
  tempFolder,
} from '../support/index.ts';

// This leans on PGlite's internals, so a new version can undo it without a word.
test('the embedded database flushes to disk at every commit', async () => {
  const db = await openPglite(copyEmbeddedTemplate(join(tempFolder('pglite'), 'database')));
  onTestFinished(() => db.close());
  await db.exec('create table flushed (n integer)');
  const flush = vi.spyOn(fs, 'fsyncSync');
  syncBuiltinESMExports();
  for (let n = 0; n < 20; n++) await db.exec(`insert into flushed values (${n})`);
  expect(flush.mock.calls.length).toBeGreaterThanOrEqual(20);
});

test('SIGKILL in mid-write loses nothing that was acknowledged', async () => {
  const berth = await startBerth({ database: 'embedded', env: { BERTH_WORKER_SLOTS: '1' } });
  // It takes the one slot, so the tasks below are only rows.
  await berth.client.createTask({ prompt: script([{ hold: 'never' }]) });
  await berth.model.reached('never');
  const acknowledged = [];
  for (let round = 1; round <= 3; round++) {
    const write = async () => {
      for (;;) acknowledged.push((await (await postJson(berth, '/tasks', { prompt: 'kept' })).json()).id);
    };
    const writers = Promise.allSettled([write(), write(), write()]);
    const target = acknowledged.length + 10;
    await eventually(() => acknowledged.length >= target);
    await berth.api.stop('SIGKILL');
    await writers;
    await berth.restart();
    for (const id of acknowledged) expect((await berth.client.readTask(id)).title).toBe('kept');
  }
});

test('upkeep finds the tables that have changed, and vacuums only those', async () => {
  const { sql, close } = await openEmbedded(copyEmbeddedTemplate(join(tempFolder('pglite'), 'database')));
  onTestFinished(close);
  await sql`create table churned as select repeat('x', 1000) from generate_series(1, 2000)`;
  await sql`create table calm as select 1`;
  await sql`delete from churned`;
  const read = async (name) =>
    (
      await sql`select vacuum_count::integer, pg_relation_size(relid)::integer as bytes from pg_stat_user_tables where relname = ${name}`
    )[0];
  await eventually(async () => expect((await read('churned')).bytes).toBe(0));
  expect((await read('calm')).vacuum_count).toBe(0);
});

test.skipIf(!has('bubblewrap'))(
  'a start that is refused leaves the database closed, and a replaced database gets its own sandboxes',
  async () => {
    const berth = await startBerth({ database: 'embedded' });
    const { code, stderr } = await runBerth(['serve'], berth.env);
    expect([code, stderr]).toEqual([1, expect.stringContaining('Another berth serve is using')]);
    await berth.api.stop();
    expect(await runBerth(['serve'], { ...berth.env, BERTH_PORT: 'none' })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^BERTH_PORT is "none"/),
    });
    // Postgres removes this file only when it shuts down in good order.
    expect(fs.existsSync(join(berth.dataDir, 'database/postmaster.pid'))).toBe(false);

    const remembered = join(berth.dataDir, 'last-installation');
    const installationId = fs.readFileSync(remembered, 'utf8');
    fs.writeFileSync(remembered, 'another');
    await berth.restart({ env: { BERTH_SANDBOX: 'bubblewrap' } });
    const [folder] = sandboxFolders(berth.dataDir, (await runTask(berth, [])).id);
    expect(fs.readFileSync(join(folder, 'owner'), 'utf8')).toContain(installationId);
    expect(fs.readFileSync(remembered, 'utf8')).toBe(installationId);
  },
);
