import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { adminId, foldTask, foldTimeline, isDelta } from '../../services/contract/index.ts';
import { Appender, newBatch } from '../../services/log/append.ts';
import { eventTexts } from '../../services/log/frames.ts';
import { packLog, packSleepingLogs } from '../../services/log/pack.ts';
import { readPage } from '../../services/log/read.ts';
import { deleteUnusedLayers } from '../../services/store/checkpoints/prune.ts';
import { connectDatabase } from '../../services/store/db/database.ts';
import { LeaseLostError } from '../../services/store/db/errors.ts';
import { migrate, migrations } from '../../services/store/db/migrate.ts';
import { releaseLease, renewLeases } from '../../services/store/leases/leases.ts';
import { markWorkerAlive } from '../../services/store/leases/workers.ts';
import { writeStep } from '../../services/store/leases/write-step.ts';
import { createTask, initialState } from '../../services/store/tasks/create-task.ts';
import { deleteTask } from '../../services/store/tasks/delete-task.ts';
import { forkTask } from '../../services/store/tasks/fork-task.ts';
import { readTask } from '../../services/store/tasks/read-tasks.ts';
import { readTimeline } from '../../services/store/tasks/read-timeline.ts';
import { sendMessage } from '../../services/store/tasks/send-message.ts';
import { lockTask } from '../../services/store/tasks/task-row.ts';
import { createDatabase, has } from '../support/index.ts';
import { eventDraft } from '../unit/event-arbitrary.ts';
import { addTask, appendDeltas, change, claim, deleteTasks, openStore, readItems, readLog } from './databases.ts';

const delta = { method: 'item/agentMessage/delta', params: { delta: 'x' } };

test.skipIf(!has('postgres'))('processes that start together migrate once, and compile no statement', async () => {
  const database = await createDatabase();
  const pools = Array.from({ length: 8 }, () => connectDatabase(database.url));
  onTestFinished(() => Promise.all(pools.map((sql) => sql.end())).then(database.drop));
  await Promise.all(pools.map((sql) => migrate(sql)));
  expect(await pools[0]`show jit`).toEqual([{ jit: 'off' }]);
  expect(await pools[0]`select from migrations`).toHaveLength(migrations.length);
});

describe.each(['postgres', 'embedded'])('%s', (kind) => {
  describe.skipIf(kind === 'postgres' && !has('postgres'))('store', () => {
    let sql;
    let close;
    beforeAll(async () => {
      ({ sql, close } = await openStore(kind));
    });
    afterAll(() => close());
    beforeEach(() => deleteTasks(sql));
    const log = (id) => readLog(sql, id);

    test('a reader never sees a gap while several writers commit, and some roll back', async () => {
      const id = await addTask(sql);
      const { lease } = await claim(sql);
      const worker = async () => {
        for (let step = 0; step < 60; step++) {
          if (step % 2 && (await appendDeltas(sql, lease, step, [delta, delta]))) continue;
          await writeStep(sql, lease, step, () => change([delta, delta]));
        }
      };
      const person = async (rollsBack) => {
        for (let index = 0; index < 20; index++) {
          await sql
            .begin((tx) =>
              sendMessage(tx, id, { text: 'hi' }).then(() => rollsBack && Promise.reject(new Error('undone'))),
            )
            .catch((error) => expect(error.message).toBe('undone'));
        }
      };
      const total = 2 + 120 + 40;
      const seen = [];
      const reader = async () => {
        while ((seen.at(-1) ?? 0) < total)
          seen.push(...eventTexts(await readPage(sql, id, seen.at(-1) ?? 0)).map((text) => JSON.parse(text).seq));
      };
      await Promise.all([worker(), person(false), person(false), person(true), reader()]);
      expect(seen).toEqual(Array.from({ length: total }, (_, index) => index + 1));
    });

    test('deltas of many tasks commit together, and neither a locked task nor a lost lease holds up the rest', async () => {
      const leases = [];
      for (let index = 0; index < 4; index++) {
        await addTask(sql);
        leases.push((await claim(sql)).lease);
        await writeStep(sql, leases[index], 0, () => change([delta]));
      }
      await releaseLease(sql, leases[3]);
      const deltas = (index) => Array(index + 1).fill({ ...delta, params: { delta: `${index}\t\n\0"\\` } });
      const appender = new Appender(sql);
      const write = ({ taskId, epoch }, index) => {
        const fence = { id: taskId, seq: 3, lease_epoch: epoch, step: 1 };
        return appender.append(
          newBatch(fence, deltas(index), new Date(), { relayPosition: 7, runState: `"${index}"` }),
        );
      };
      if (kind === 'postgres') {
        await sql.begin(async (tx) => {
          await lockTask(tx, leases[0].taskId);
          expect(await Promise.all(leases.map(write))).toEqual([false, true, true, false]);
        });
        expect(await write(leases[0], 0)).toBe(true);
      } else {
        expect(await Promise.all(leases.map(write))).toEqual([true, true, true, false]);
      }
      for (const [index, { taskId }] of leases.slice(0, 3).entries()) {
        expect((await log(taskId)).slice(3)).toMatchObject(deltas(index));
        expect(
          await sql`select run_state, relay_position from run_states join fences using (id) where id = ${taskId}`,
        ).toEqual([{ run_state: `"${index}"`, relay_position: 7 }]);
      }
    });

    test("a step writes the worker's state only when it has changed", async () => {
      await addTask(sql);
      const { lease } = await claim(sql);
      const versions = [];
      for (const [step, runState] of ['"a"', '"a"', '"b"'].entries()) {
        await writeStep(sql, lease, step, () => change([delta], { runState }));
        versions.push((await sql`select xmin from run_states`)[0].xmin);
      }
      expect([versions[1] === versions[0], versions[2] === versions[1]]).toEqual([true, false]);
    });

    // The embedded database has one connection, so nothing there can hold a lock against it.
    if (kind === 'postgres')
      test("leases renew while a task's rows are locked, its own among them", async () => {
        const leases = [];
        for (let index = 0; index < 3; index++) {
          await addTask(sql);
          leases.push((await claim(sql)).lease);
        }
        await sql`update leases set lease_expires_at = now()`;
        await sql.begin(async (tx) => {
          await lockTask(tx, leases[0].taskId);
          await tx`select from tasks where id = ${leases[0].taskId} for update`;
          // A rewind that is slow to commit has the lease's row as well.
          await releaseLease(tx, leases[1]);
          expect(await renewLeases(sql, leases, 60)).toEqual(new Set(leases.map(({ taskId }) => taskId)));
          const renewed = await sql`select id from leases where lease_expires_at > now()`;
          expect(renewed.map(({ id }) => id).sort()).toEqual([leases[0].taskId, leases[2].taskId].sort());
        });
        expect(await renewLeases(sql, leases, 60)).toEqual(new Set([leases[0].taskId, leases[2].taskId]));
      });

    test('a packed log reads the same from every cursor, whoever else packs or appends, and goes with its task', async () => {
      const id = await addTask(sql);
      const { lease } = await claim(sql);
      const texts = ['\nid: 7\n', '\0\u2028😀\ud800', 'x'.repeat(3000)];
      const events = Array.from({ length: 2600 }, (_, index) => ({
        ...delta,
        params: { delta: texts[index % 9] ?? '' },
      }));
      for (let step = 0; step < 26; step++)
        await appendDeltas(sql, lease, step, events.slice(100 * step, 100 * step + 100));
      await writeStep(sql, lease, 26, () => change([{ ...delta, params: { delta: 'y'.repeat(700_000) } }]));
      await appendDeltas(sql, lease, 27, [delta]);
      const readFrom = async (after) => {
        const { bytes, through } = await readPage(sql, id, after);
        return through === after ? '' : bytes + (await readFrom(through));
      };
      const rows = await sql`select frames from event_batches where log_id = ${id} order by last_seq`;
      const frames = rows.flatMap((row) => String(row.frames).split(/(?<=\n\n)/));
      expect(frames.map((frame) => /^id: (\d+)/.exec(frame)[1])).toEqual(
        Array.from({ length: 2604 }, (_, index) => `${index + 1}`),
      );
      const timeline = await readTimeline(sql, id, { limit: 10 });
      const [during] = await Promise.all([readFrom(0), packLog(sql, id), packLog(sql, id)]);
      expect(during === frames.join('')).toBe(true);
      const ends = (await sql`select last_seq from event_batches where packed`).map((row) => row.last_seq);
      expect(frames.length - Math.max(...ends)).toBeLessThan(200);
      for (const after of [0, 1, 6, frames.length, ...ends.flatMap((end) => [end - 1, end, end + 1])])
        expect((await readFrom(after)) === frames.slice(after).join(''), `after ${after}`).toBe(true);
      expect(await readTimeline(sql, id, { limit: 10 })).toEqual(timeline);
      await deleteTask(sql, id);
      expect(await sql`select from event_batches`).toHaveLength(0);
    });

    test("a line of layers that has been replaced stays only as far as a turn's end stands on it", async () => {
      await addTask(sql);
      const { lease } = await claim(sql);
      let steps = 0;
      const save = async (parentId, midTurn) => {
        const checkpoint = { id: randomUUID(), turnId: 'turn', midTurn, changes: {}, manifest: '{}', blobs: new Map() };
        const sizes = { bytes: 0, usedBytes: 0, limitBytes: 0 };
        const layer = {
          id: randomUUID(),
          parentId,
          checkpointId: checkpoint.id,
          isExact: !midTurn,
          setup: '{}',
          hashes: [],
          ...sizes,
        };
        await writeStep(sql, lease, steps++, () => ({ ...change([]), checkpoint, layer }));
        return layer.id;
      };
      const first = await save(null, true);
      const turnEnd = await save(first, false);
      await save(await save(turnEnd, true), true);
      const fresh = await save(null, true);
      await deleteUnusedLayers(sql);
      const left = await sql`select id from disk_layers`;
      expect(left.map(({ id }) => id).sort()).toEqual([first, turnEnd, fresh].sort());
    });

    test('a step that is tried again after a lost reply is written once', async () => {
      const id = await addTask(sql);
      const { lease } = await claim(sql);
      await writeStep(sql, lease, 0, () => change([delta]));
      expect((await writeStep(sql, lease, 0, () => change([delta]))).row).toMatchObject({ step: 1, seq: 3 });
      expect([await appendDeltas(sql, lease, 1, [delta]), await appendDeltas(sql, lease, 1, [delta])]).toEqual([
        true,
        false,
      ]);
      expect(await log(id)).toHaveLength(4);
    });

    test('an expired lease still writes until another worker claims, and then never again', async () => {
      const id = await addTask(sql);
      const old = await claim(sql, { leaseSeconds: -1 });
      await writeStep(sql, old.lease, 0, () => change([delta]));
      const next = await claim(sql);

      await expect(writeStep(sql, old.lease, 1, () => change([delta]))).rejects.toThrow(LeaseLostError);
      expect(await appendDeltas(sql, old.lease, 1, [delta])).toBe(false);
      expect(await renewLeases(sql, [old.lease], 60)).toEqual(new Set());
      await releaseLease(sql, old.lease);
      expect(await claim(sql)).toBeUndefined();
      expect(await renewLeases(sql, [next.lease], 60)).toEqual(new Set([id]));
      expect(await log(id)).toHaveLength(3);
    });

    test('tasks are claimed in order, once each, and only with a slot', async () => {
      const ids = [];
      for (let index = 0; index < 12; index++) ids.push(await addTask(sql));
      expect(await claim(sql, { hasSlot: false })).toBeUndefined();
      expect([(await claim(sql)).row.id, (await claim(sql)).row.id]).toEqual(ids.slice(0, 2));
      const claims = await Promise.all(ids.map(() => claim(sql)));
      expect(claims.flatMap((each) => each?.row.id ?? []).sort()).toEqual(ids.slice(2).sort());
    });

    test('a sandbox is left to a worker that reaches it, until none has been seen for the grace period', async () => {
      const id = await addTask(sql);
      const { lease } = await claim(sql);
      await writeStep(sql, lease, 0, () => change([], { sandbox: { id: randomUUID(), host: 'there' } }));
      await releaseLease(sql, lease);
      const [near, far] = ['there', 'here'].map((sandboxHost) => ({
        id: randomUUID(),
        sandbox: 'docker',
        sandboxHost,
        slots: 1,
        model: null,
        address: 'http://127.0.0.1:1',
      }));
      for (const worker of [near, far]) await markWorkerAlive(sql, worker, 60);
      const age = (column, worker) =>
        sql`update workers set ${sql(column)} = now() - interval '2 minutes' where id = ${worker.id}`;

      await age('seen_at', near);
      expect(await claim(sql, { workerId: far.id })).toBeUndefined();
      await age('steady_since', far);
      await markWorkerAlive(sql, near, 60);
      expect(await claim(sql, { workerId: far.id })).toBeUndefined();
      expect((await claim(sql, { sandboxHost: 'there', hasSlot: false, leaseSeconds: -1 })).row.id).toBe(id);
      await age('seen_at', near);
      expect((await claim(sql, { workerId: far.id })).row.id).toBe(id);
    });

    test("a fork shows its parent's log up to a turn's end, and deleting the parent erases the rest", async () => {
      const some = fc.array(eventDraft, { maxLength: 12, size: 'max' });
      const large = (id) => ({
        method: 'item/completed',
        params: { turnId: 't1', item: { type: 'agentMessage', id, text: id.repeat(3000) } },
      });
      const property = fc.asyncProperty(
        some,
        some,
        fc.boolean(),
        fc.boolean(),
        async (earlier, later, isLong, isPacked) => {
          await deleteTasks(sql);
          const id = await addTask(sql);
          const { lease } = await claim(sql);
          const saved = { id: randomUUID(), turnId: 'end', midTurn: false, changes: { files: 1 } };
          const before = [
            { method: 'task/messageDropped', params: { id: (await log(id))[0].params.id, reason: 'withdrawn' } },
            ...Array(isLong ? 200 : 0).fill(delta),
            large('kept'),
            large('a'),
            ...earlier.filter(
              (event, index) =>
                event.method !== 'task/message' ||
                !earlier
                  .slice(0, index)
                  .some(({ method, params }) => method === event.method && params.id === event.params.id),
            ),
            { method: 'turn/completed', params: { turn: { id: 'end', status: 'completed' } } },
            { method: 'task/checkpoint', params: { ...saved, turnChanges: saved.changes } },
          ];
          // A message's id is never used twice.
          const after = [...later.filter(({ method }) => method !== 'task/message'), large('unshared')];
          const checkpoint = { ...saved, manifest: '{"base":{"commit":null}}', blobs: new Map() };
          await writeStep(sql, lease, 0, () => change([...before, ...after], { checkpoint }));
          if (isPacked) await packLog(sql, id);
          const forkOf = (parentId) => forkTask(sql, parentId, { turnId: 'end' }, adminId, (add) => sql.begin(add));
          const forks = [await forkOf(id)];
          forks.push(await forkOf(forks[0]));
          await writeStep(sql, lease, 1, () => change([large('a'), large('unshared')]));
          const parentLogs = { [forks[0]]: await log(id), [forks[1]]: await log(forks[0]) };

          for (const deleted of [null, id, forks[0]]) {
            if (deleted) await deleteTask(sql, deleted);
            for (const fork of forks.filter((each) => each !== deleted)) {
              const [events, task] = [await log(fork), await readTask(sql, fork)];
              const { sharedSeq } = events.find(({ method }) => method === 'task/forked').params;
              if (!earlier.some(({ method }) => method === 'task/message')) expect(sharedSeq).toBe(2 + before.length);
              expect(events.slice(0, sharedSeq)).toEqual(parentLogs[fork].slice(0, sharedSeq));
              expect(JSON.stringify(events)).not.toContain('unshared');
              expect(await readItems(sql, fork)).toEqual(foldTimeline({ seq: 0, items: [] }, events));
              expect(foldTask({ ...task, ...initialState, seq: 0 }, events)).toEqual(task);
            }
          }
          await expect(sql.begin((tx) => createTask(tx, { id, prompt: 'Again' }))).rejects.toMatchObject({
            code: 'seed_used',
          });
          await packSleepingLogs(sql, new AbortController().signal);
          expect((await sql`select from event_batches where packed`).length > 0).toBe(isLong);
          const kept =
            await sql`select frames, packed from event_batches union all select convert_to(body, 'UTF8'), false from item_bodies`;
          const stored = kept.map(({ frames, packed }) => (packed ? gunzipSync(frames) : frames)).join('');
          expect([stored.includes('keptkept'), stored.includes('unshared')]).toEqual([true, false]);
          await deleteTask(sql, forks[1]);
          expect(await sql`select from event_batches union all select from item_bodies`).toHaveLength(0);
        },
      );
      await fc.assert(property, { seed: 5, numRuns: 15 });
    });

    test('after any batches, the log is verbatim and the stored items equal it folded', async () => {
      const property = fc.asyncProperty(
        fc.array(fc.array(eventDraft, { maxLength: 3 }), { maxLength: 25, size: 'max' }),
        async (batches) => {
          await deleteTasks(sql);
          const id = await addTask(sql);
          const { lease } = await claim(sql);
          for (const [step, events] of batches.entries()) {
            await (events.every(isDelta)
              ? appendDeltas(sql, lease, step, events)
              : writeStep(sql, lease, step, () => change(events)));
          }
          const events = await log(id);
          expect(events.slice(2).map(({ method, params }) => ({ method, params }))).toEqual(batches.flat());
          expect(await readItems(sql, id)).toEqual(foldTimeline({ seq: 0, items: [] }, events));
        },
      );
      await fc.assert(property, { seed: 11, numRuns: 40 });
    });
  });
});
