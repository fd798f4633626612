import { randomBytes, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { adminId, foldTimeline } from '../../services/contract/index.ts';
import { addAttachments, readAttachment } from '../../services/store/blobs/attachments.ts';
import { writeChunks } from '../../services/store/blobs/chunks.ts';
import { readLayers } from '../../services/store/checkpoints/layers.ts';
import { writeStep } from '../../services/store/leases/write-step.ts';
import { createTask } from '../../services/store/tasks/create-task.ts';
import { deleteTask } from '../../services/store/tasks/delete-task.ts';
import { forkTask } from '../../services/store/tasks/fork-task.ts';
import { eraseLooseHistories } from '../../services/store/tasks/loose-histories.ts';
import { listTasks } from '../../services/store/tasks/read-tasks.ts';
import { readTimeline } from '../../services/store/tasks/read-timeline.ts';
import { has } from '../support/index.ts';
import { addTask, change, claim, deleteTasks, openStore, readLog } from './databases.ts';

const tables = [
  ...['tasks', 'event_batches', 'shared_logs', 'items', 'item_bodies', 'search_entries', 'attachments'],
  ...['checkpoints', 'checkpoint_chunks', 'disk_layers', 'layer_chunks', 'loose_histories'],
];
const [turns, itemsInTurn, forkedTurn] = [14, 18, 2];
const changes = { files: 1 };
const answer = (turnId, id, text) => ({
  method: 'item/completed',
  params: { turnId, item: { type: 'agentMessage', id, text } },
});

const kind = has('postgres') ? 'postgres' : 'embedded';

describe('a history that is written or erased in stages', () => {
  let sql;
  let close;
  let atStage;
  beforeAll(async () => {
    ({ sql, close } = await openStore(kind));
    // This also gives a server the embedded database's small stages.
    sql.giveWay = async () => await atStage?.();
  });
  afterAll(() => close());
  beforeEach(async () => {
    atStage = undefined;
    await deleteTasks(sql);
  });

  /** Turns 6 to 8 are undone, so a fork of the last turn shares some of the items and copies the rest. */
  async function addHistory() {
    const id = await addTask(sql);
    const { lease } = await claim(sql);
    const image = { name: 'a.png', type: 'image/png', bytes: randomBytes(100) };
    const attachments = await sql.begin((tx) => addAttachments(tx, id, [image]));
    const [first] = await readLog(sql, id);
    let [steps, parentId, afterSeq] = [0, null, 0];
    const write = (events, more) => writeStep(sql, lease, steps++, () => change(events, more));
    await write([
      { method: 'task/messageDropped', params: { id: first.params.id, reason: 'withdrawn' } },
      { method: 'task/message', params: { id: 'shown', text: 'Look', mode: 'queue', queued: false, attachments } },
      { method: 'item/completed', params: { turnId: 't0', item: { type: 'userMessage', id: 'u', clientId: 'shown' } } },
    ]);
    for (let number = 0; number < turns; number++) {
      const turnId = `t${number}`;
      const saved = { id: randomUUID(), turnId, midTurn: false, changes };
      const hashes = await writeChunks(sql, Readable.from([randomBytes(10)]));
      const checkpoint = { ...saved, manifest: '{"base":{"commit":null}}', blobs: new Map([['diff', hashes]]) };
      const sizes = { bytes: 0, usedBytes: 0, limitBytes: 0 };
      const layer = {
        id: randomUUID(),
        parentId,
        checkpointId: saved.id,
        isExact: true,
        setup: '{}',
        hashes,
        ...sizes,
      };
      const events = [
        ...(number === 9 ? [{ method: 'task/rewound', params: { turnId: 't5', afterSeq, changes } }] : []),
        ...Array.from({ length: itemsInTurn }, (_, index) =>
          answer(turnId, `a${index}`, `${turnId} `.repeat(index ? 1 : 999)),
        ),
        { method: 'turn/completed', params: { turn: { id: turnId, status: 'completed' } } },
        { method: 'task/checkpoint', params: { ...saved, turnChanges: changes } },
      ];
      await write(events, { checkpoint, layer });
      if (number === 5) afterSeq = (await readLog(sql, id)).length;
      parentId = layer.id;
    }
    return { id, write, image: { id: attachments[0].id, bytes: image.bytes } };
  }

  const fork = (id, turnId) => forkTask(sql, id, { turnId }, adminId, (add) => sql.begin(add));
  const countRows = async () =>
    Object.fromEntries(
      await Promise.all(tables.map(async (name) => [name, (await sql`select from ${sql(name)}`).count])),
    );
  const noRows = Object.fromEntries(tables.map((name) => [name, 0]));
  const listed = async (q) => (await listTasks(sql, adminId, { limit: 10, q })).items.map(({ id }) => id);

  /** Checks that the stored items are the log folded, and returns the agent's texts. */
  async function readAnswers(id) {
    const { items } = await readTimeline(sql, id, { limit: 1000 });
    expect(items).toEqual(foldTimeline({ seq: 0, items: [] }, await readLog(sql, id)).items);
    return items.filter(({ type }) => type === 'agentMessage').map(({ text }) => text);
  }

  /** Runs `action` once, after this many more stages. */
  function afterStages(count, action) {
    let left = count;
    atStage = async () => {
      if (--left > 0) return;
      atStage = undefined;
      await action();
    };
  }

  /** Stops the job for good after some stages, as a crash would. Returns false if it ended first. */
  async function crashAfter(count, job) {
    const crashed = new Promise((resolve) => afterStages(count, () => new Promise(() => resolve(true))));
    return await Promise.race([crashed, job().then(() => false)]).finally(() => {
      atStage = undefined;
    });
  }

  test('a fork has every item that was not undone, with its images and its words', async () => {
    const { id, image } = await addHistory();
    const forkId = await fork(id);
    await deleteTask(sql, id);
    const answers = await readAnswers(forkId);
    const kept = [0, 1, 2, 3, 4, 5, 9, 10, 11, 12, 13];
    expect(answers.map((text) => text.split(' ')[0])).toEqual(
      kept.flatMap((each) => Array(itemsInTurn).fill(`t${each}`)),
    );
    expect([await listed('t2'), await listed('t13'), await listed('t7')]).toEqual([[forkId], [forkId], []]);
    expect((await readAttachment(sql, forkId, image.id)).bytes).toEqual(image.bytes);
    await deleteTask(sql, forkId);
    expect(await countRows()).toEqual(noRows);
    expect(await sql`select from chunks`).toHaveLength(0);
  });

  test('a fork that is cut short at any stage never shows, and is cleared once it is old', async () => {
    const { id } = await addHistory();
    const before = await countRows();
    let stages = 1;
    for (; await crashAfter(stages, () => fork(id)); stages++) {
      expect([await listed(), await listed('t0')]).toEqual([[id], [id]]);
      await eraseLooseHistories(sql);
      expect((await countRows()).loose_histories).toBe(1);
      await sql`update loose_histories set kept_until = now() - interval '1 second'`;
      await eraseLooseHistories(sql);
      expect(await countRows()).toEqual(before);
    }
    expect(stages).toBeGreaterThan(8);
  });

  test('a deletion that is cut short shows no task, spares the fork, and is finished by the collector', async () => {
    const outcomes = [];
    for (let stages = 1, isCut = true; isCut; stages += 3) {
      const { id } = await addHistory();
      const forkId = await fork(id, `t${forkedTurn}`);
      isCut = await crashAfter(stages, () => deleteTask(sql, id));
      expect([await listed(), await listed('t13')]).toEqual([[forkId], []]);
      await expect(sql.begin((tx) => createTask(tx, { id, prompt: 'Again' }))).rejects.toMatchObject({
        code: 'seed_used',
      });
      await eraseLooseHistories(sql);
      expect(await readAnswers(forkId)).toHaveLength((forkedTurn + 1) * itemsInTurn);
      const [{ layer_id }] = await sql`select layer_id from checkpoints where turn_id = ${`t${forkedTurn}`}`;
      expect(await readLayers(sql, layer_id)).toHaveLength(forkedTurn + 1);
      outcomes.push(await countRows());
      await deleteTask(sql, forkId);
      expect(await countRows()).toEqual(noRows);
    }
    expect(outcomes.length).toBeGreaterThan(4);
    expect(outcomes.at(-1)).toMatchObject({
      checkpoints: forkedTurn + 1,
      disk_layers: forkedTurn + 1,
      loose_histories: 0,
    });
    expect(outcomes).toEqual(outcomes.map(() => outcomes.at(-1)));
  });

  test("a deleted task's id is refused while its history is being erased", async () => {
    const { id } = await addHistory();
    await crashAfter(1, () => deleteTask(sql, id));
    const again = () => sql.begin((tx) => createTask(tx, { id, prompt: 'Again' }));
    await expect(again()).rejects.toMatchObject({ code: 'seed_used' });
    await eraseLooseHistories(sql);
    expect(await readAnswers(await again())).toEqual([]);
  });

  test('an erasure that the collector has finished for it spares a new task with the same id', async () => {
    const { id } = await addHistory();
    let log;
    afterStages(1, async () => {
      await eraseLooseHistories(sql);
      await sql.begin((tx) => createTask(tx, { id, prompt: 'Again' }));
      log = await readLog(sql, id);
    });
    await deleteTask(sql, id);
    expect(log).toMatchObject([{ params: { text: 'Again' } }, {}]);
    expect([await readLog(sql, id), await listed('Again')]).toEqual([log, [id]]);
    expect((await readTimeline(sql, id, { limit: 10 })).items).toMatchObject([{ text: 'Again' }]);
  });

  test('a parent that changes its items during a fork gives them as they were', async () => {
    const { id, write } = await addHistory();
    const expected = await readAnswers(await fork(id));
    afterStages(2, () => write(['t0', 't5', 't13'].map((turnId) => answer(turnId, 'a1', 'Changed'))));
    expect((await readAnswers(await fork(id))).toSorted()).toEqual(expected.toSorted());
    expect(await readAnswers(id)).toContain('Changed');
  });

  test('a fork whose draft is taken for abandoned begins again', async () => {
    const { id } = await addHistory();
    const expected = await readAnswers(await fork(id));
    afterStages(3, () => sql`update loose_histories set kept_until = null`.then(() => eraseLooseHistories(sql)));
    expect(await readAnswers(await fork(id))).toEqual(expected);
    expect(await countRows()).toMatchObject({ tasks: 3, loose_histories: 0 });
  });

  test('a fork whose parent is deleted meanwhile is refused, and leaves nothing', async () => {
    const { id } = await addHistory();
    afterStages(5, () => deleteTask(sql, id));
    await expect(fork(id)).rejects.toMatchObject({ code: 'task_not_found' });
    expect(await countRows()).toEqual(noRows);
  });
});
