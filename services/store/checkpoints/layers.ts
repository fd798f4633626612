import { setTimeout as sleep } from 'node:timers/promises';
import type { DiskUse } from '../../contract/index.ts';
import type { Database, Queries, Transaction } from '../db/database.ts';
import { readTaskRow } from '../tasks/read-tasks.ts';
import type { TaskRow } from '../tasks/task-row.ts';

export interface Layer {
  id: string;
  parentId: string | null;
  /** The checkpoint that it was saved for. Null for the layer that a setup made. */
  checkpointId: string | null;
  /** No later turn had touched the disk when it was saved. */
  isExact: boolean;
  /** The worker's own description of the setup under it. */
  setup: string;
  /** The size of its pieces, before compression. */
  bytes: number;
  /** The size of the whole disk at the time, and its limit. */
  usedBytes: number;
  limitBytes: number;
}

export interface NewLayer extends Layer {
  hashes: string[];
  /** Offers a setup's layer to other tasks. */
  cacheKey?: string;
}

const waitStepMs = 100;

export async function addLayer(tx: Transaction, task: TaskRow, layer: NewLayer): Promise<void> {
  const { id: taskId } = task;
  const { id, parentId, checkpointId, isExact, setup, bytes, usedBytes, limitBytes, hashes, cacheKey } = layer;
  // This layer does not build on the task's last one. The older layers are now kept only while a checkpoint needs them.
  if (checkpointId && task.layer_id && task.layer_id !== parentId)
    await tx`update disk_layers set task_id = null where task_id = ${taskId}`;
  await tx`
    with layer as (
      insert into disk_layers (id, parent_id, task_id, checkpoint_id, is_exact, setup, bytes, used_bytes, limit_bytes)
      values (${id}, ${parentId}, ${taskId}, ${checkpointId}, ${isExact}, ${setup}, ${bytes}, ${usedBytes}, ${limitBytes})
    ), first_of_checkpoint as (
      -- Only a turn's end needs a layer, for forks and rewinds. A checkpoint that a fork inherited must not get its files.
      update checkpoints set layer_id = ${id} where id = ${checkpointId} and task_id = ${taskId} and layer_id is null
        and not mid_turn and turn_id is not null
    )
    insert into layer_chunks (layer_id, position, hash)
    select ${id}, position, hash from unnest(${hashes}::text[]) with ordinality as chunk (hash, position)`;
  if (!cacheKey) return;
  await tx`
    insert into setup_caches (key, layer_id) values (${cacheKey}, ${id})
    on conflict (key) do update set layer_id = excluded.layer_id, created_at = now()`;
}

/** A layer and its ancestors, oldest first. Empty if it has been deleted. */
export async function readLayers(sql: Queries, layerId: string): Promise<Layer[]> {
  return await sql<Layer[]>`
    with recursive line as (
      select disk_layers.*, 0 as age from disk_layers where id = ${layerId}
      union all
      select disk_layers.*, age + 1 from disk_layers join line on disk_layers.id = line.parent_id
    )
    select id, parent_id as "parentId", checkpoint_id as "checkpointId", is_exact as "isExact", setup, bytes,
      used_bytes as "usedBytes", limit_bytes as "limitBytes"
    from line order by age desc`;
}

/** The chunks of these layers, in order. */
export async function readLayerHashes(sql: Queries, layerIds: string[]): Promise<string[]> {
  const rows = await sql<{ hashes: string[] | null }[]>`
    select (select array_agg(hash order by position) from layer_chunks where layer_id = disk_layers.id) as hashes
    from unnest(${layerIds}::uuid[]) with ordinality as wanted (id, place) join disk_layers using (id) order by place`;
  if (rows.length < layerIds.length) throw new Error('A layer of the disk has been deleted');
  return rows.flatMap(({ hashes }) => hashes ?? []);
}

/** The task's newest disk: its own last layer, or else that of the nearest checkpoint which has one. */
export async function findDisk(sql: Queries, task: Pick<TaskRow, 'layer_id' | 'checkpoint_id'>): Promise<Layer[]> {
  if (task.layer_id) return await readLayers(sql, task.layer_id);
  const [nearest] = await sql<{ layer_id: string }[]>`
    with recursive line as (
      select parent_id, layer_id from checkpoints where id = ${task.checkpoint_id}
      union all
      select checkpoints.parent_id, checkpoints.layer_id from checkpoints join line on id = line.parent_id
      where line.layer_id is null
    )
    select layer_id from line where layer_id is not null`;
  return nearest ? await readLayers(sql, nearest.layer_id) : [];
}

/** A turn's layer is saved after its result. This waits for that, and gives up after `mostMs`. */
export async function waitForLayer(
  sql: Database,
  checkpointId: string | null,
  mostMs = 30_000,
  signal?: AbortSignal,
): Promise<void> {
  for (const endAt = Date.now() + mostMs; checkpointId && Date.now() < endAt; ) {
    const { count } = await sql`
      select from checkpoints join tasks on tasks.id = task_id
      where checkpoints.id = ${checkpointId} and checkpoints.layer_id is null and disk_due = checkpoints.id`;
    if (count === 0) return;
    await sleep(waitStepMs, undefined, { signal });
  }
}

export async function readDiskUse(sql: Database, taskId: string): Promise<DiskUse> {
  const task = await readTaskRow(sql, taskId);
  const newest = (await findDisk(sql, task)).at(-1);
  return {
    usedBytes: newest?.usedBytes ?? null,
    limitBytes: newest?.limitBytes ?? null,
    saving: task.disk_due !== null,
  };
}
