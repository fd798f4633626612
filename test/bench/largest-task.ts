import { randomBytes, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { EventDraft } from '../../services/contract/index.ts';
import { frameEvents, placeEvents } from '../../services/log/frames.ts';
import { addAttachments } from '../../services/store/blobs/attachments.ts';
import { chunkBytes, writeChunks } from '../../services/store/blobs/chunks.ts';
import { addCheckpoint, diffBlob, readManifest } from '../../services/store/checkpoints/checkpoints.ts';
import { addLayer } from '../../services/store/checkpoints/layers.ts';
import type { Database, Transaction } from '../../services/store/db/database.ts';
import { applyEvents } from '../../services/store/tasks/append-events.ts';
import { readTaskRow } from '../../services/store/tasks/read-tasks.ts';
import { lockTask } from '../../services/store/tasks/task-row.ts';
import { scale } from './conditions.ts';
import { turn } from './long-task.ts';

/** A turn has 100 events and 6 items. Each checkpoint has a layer of the disk, and the patch is in MiB. */
export const largest = { turns: 5000 * scale, checkpoints: 500 * scale, images: 10, patch: 100 * scale };

const imageBytes = 500_000;
const eventsInRow = 5;
const turnsInCommit = 50;
const changes = { files: 1, additions: 1, deletions: 0 };

/** Stores the events in small rows, as a worker does, but with one statement for them all. */
async function appendInRows(tx: Transaction, id: string, drafts: EventDraft[]): Promise<void> {
  const task = await lockTask(tx, id);
  const events = placeEvents(drafts, task.seq, task.now);
  const rows = [];
  for (let done = 0; done < events.length; done += eventsInRow)
    rows.push(frameEvents(events.slice(done, done + eventsInRow)));
  const last = task.seq + events.length;
  await tx`
    insert into event_batches (log_id, first_seq, last_seq, frames)
    select ${id}, after + 1, least(after + ${eventsInRow}, ${last}), convert_to(frames, 'UTF8')
    from string_to_table(${rows.join('\t')}, E'\\t') with ordinality as batch (frames, place),
      lateral (select ${task.seq} + (place - 1) * ${eventsInRow} as after) start`;
  await tx`update fences set seq = ${last} where id = ${id}`;
  await applyEvents(tx, task, events);
}

async function addTurns(sql: Database, id: string, threadId: string): Promise<void> {
  for (let done = 0; done < largest.turns; done += turnsInCommit) {
    await sql.begin(async (tx) => {
      const drafts = Array.from({ length: turnsInCommit }, (_, index) => turn(done + index, threadId, 100)).flat();
      if (done < largest.images * turnsInCommit) {
        const image = { name: 'screen.png', type: 'image/png' as const, bytes: randomBytes(imageBytes) };
        Object.assign(drafts[0]?.params ?? {}, { attachments: await addAttachments(tx, id, [image]) });
      }
      // A fork cannot share the log past a rewind, and so must copy the last tenth of the items as events.
      if (done === largest.turns * 0.9) {
        const afterSeq = (await lockTask(tx, id)).seq - 100;
        drafts.unshift({ method: 'task/rewound', params: { turnId: `turn-${done - 2}`, afterSeq, changes } });
      }
      await appendInRows(tx, id, drafts);
    });
  }
}

function addChunks(sql: Database, count: number, bytes: number): Promise<string[]> {
  return writeChunks(sql, Readable.from(Array.from({ length: count }, () => randomBytes(bytes))));
}

/** Grows a task that has run one turn to the size of `largest`, through the store. */
export async function growToLargest(sql: Database, id: string, threadId: string): Promise<void> {
  await addTurns(sql, id, threadId);
  const manifest = await readManifest(sql, (await readTaskRow(sql, id)).checkpoint_id ?? '');
  const small = await addChunks(sql, 2 * largest.checkpoints, 3000);
  const patch = await addChunks(sql, largest.patch, chunkBytes);
  await sql.begin(async (tx) => {
    let task = await lockTask(tx, id);
    let saved = { id: '', turnId: '', midTurn: false, changes };
    for (let left = largest.checkpoints; left > 0; left--) {
      saved = { ...saved, id: randomUUID(), turnId: `turn-${largest.turns - left}` };
      const blobs = new Map([[diffBlob, left === 1 ? patch : small.splice(0, 1)]]);
      await addCheckpoint(tx, task, { ...saved, manifest, blobs });
      const sizes = { bytes: 0, usedBytes: 0, limitBytes: 0 };
      const layer = { id: randomUUID(), parentId: task.layer_id, checkpointId: saved.id, isExact: true, setup: '{}' };
      await addLayer(tx, task, { ...layer, ...sizes, hashes: small.splice(0, 1) });
      task = { ...task, checkpoint_id: saved.id, layer_id: layer.id };
    }
    await tx`update tasks set checkpoint_id = ${task.checkpoint_id}, layer_id = ${task.layer_id} where id = ${id}`;
    await appendInRows(tx, id, [{ method: 'task/checkpoint', params: { ...saved, turnChanges: changes } }]);
  });
}
