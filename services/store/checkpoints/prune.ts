// Checkpoints and layers both form trees, in which a node needs its parent. A node with no task stays only while
// something stands on it. The rest go from the leaves inwards, so whatever a crash leaves is still whole.
// Each `offset 0` makes Postgres look the row up in an index, where it might otherwise hash a whole table.
import type postgres from 'postgres';
import type { Database, Transaction } from '../db/database.ts';
import { brokeReference } from '../db/errors.ts';
import { leastId, runDeletionStage, runStage, stageSize, walk } from '../db/stages.ts';

/** Its fragments speak of a row named `node`. */
interface Tree {
  table: string;
  isUnowned: postgres.Fragment;
  /** Whether anything but a child refers to the node. */
  isUsed: postgres.Fragment;
  chunkRows: postgres.Fragment;
  /** Returns the chunks that the nodes held. */
  remove: (tx: Transaction, ids: string[]) => Promise<{ hash: string }[]>;
}

interface Node {
  id: string;
  parent_id: string | null;
}

/** Deleting a node costs about as much as deleting this many of its chunks' rows. */
const nodeWeight = 30;

/** The leaf and its next few ancestors, as far as nothing else needs them. */
function readUnusedLine(tx: Transaction, tree: Tree, leafId: string, mostWeight: number): Promise<Node[]> {
  const { table, isUnowned, isUsed, chunkRows } = tree;
  const weight = tx`${nodeWeight} + (select count(*) from ${chunkRows})`;
  return tx<Node[]>`
    with recursive line as (
      select id, parent_id, ${weight} as weight from ${tx(table)} node
      where id = ${leafId} and ${isUnowned} and not (${isUsed})
        and not exists (select from ${tx(table)} child where child.parent_id = node.id offset 0)
      union all
      select above.* from line, lateral (
        select id, parent_id, line.weight + ${weight} from ${tx(table)} node
        where id = line.parent_id and ${isUnowned} and not (${isUsed})
          and not exists (select from ${tx(table)} child where child.parent_id = node.id and child.id <> line.id offset 0)
        offset 0
      ) above where line.weight < ${mostWeight}
    )
    select id, parent_id from line order by weight`;
}

async function prune(sql: Database, tree: Tree): Promise<string[]> {
  const { table, isUnowned, isUsed, remove } = tree;
  const freed = new Set<string>();
  async function removeLine(tx: Transaction, leafId: string): Promise<string | undefined> {
    const line = await readUnusedLine(tx, tree, leafId, stageSize(sql, 10 * nodeWeight));
    const ids = line.map(({ id }) => id);
    for (const { hash } of ids.length > 0 ? await remove(tx, ids) : []) freed.add(hash);
    return line.at(-1)?.parent_id ?? undefined;
  }
  const most = stageSize(sql, 100);
  await walk(leastId, async (after) => {
    const nodes = await runStage(
      sql,
      (tx) => tx<{ id: string; is_leaf: boolean }[]>`
        select id, not exists (select from ${tx(table)} child where child.parent_id = node.id offset 0) and not (${isUsed}) as is_leaf
        from ${tx(table)} node where ${isUnowned} and id > ${after} order by id limit ${most}`,
    );
    for (const leaf of nodes.filter((node) => node.is_leaf)) {
      await walk(leaf.id, (id) => runDeletionStage(sql, (tx) => removeLine(tx, id))).catch((error: unknown) => {
        // A task began to use the node meanwhile, so it stays.
        if (!brokeReference(error)) throw error;
      });
    }
    return nodes[most - 1]?.id;
  });
  return [...freed];
}

/** Deletes the checkpoints of deleted tasks that no fork needs. Returns their chunks. */
export function deleteUnusedCheckpoints(sql: Database): Promise<string[]> {
  return prune(sql, {
    table: 'checkpoints',
    isUnowned: sql`task_id is null and part_of is null`,
    isUsed: sql`exists (select from tasks where checkpoint_id = node.id offset 0)`,
    chunkRows: sql`checkpoint_chunks where checkpoint_id = node.id`,
    remove: (tx, ids) => tx`
      with gone as (
        delete from checkpoints
        where id = any(${ids}::uuid[] || array(select id from checkpoints where part_of = any(${ids}::uuid[]))) returning id
      )
      select hash from checkpoint_chunks where checkpoint_id = any(array(select id from gone))`,
  });
}

/** Deletes the layers that no task owns and that nothing needs any more. Returns their chunks. */
export function deleteUnusedLayers(sql: Database): Promise<string[]> {
  return prune(sql, {
    table: 'disk_layers',
    isUnowned: sql`task_id is null`,
    isUsed: sql`exists (select from checkpoints where layer_id = node.id offset 0)
      or exists (select from tasks where layer_id = node.id offset 0)
      or exists (select from setup_caches where layer_id = node.id offset 0)`,
    chunkRows: sql`layer_chunks where layer_id = node.id`,
    remove: (tx, ids) => tx`
      with gone as (delete from disk_layers where id = any(${ids}::uuid[]))
      select hash from layer_chunks where layer_id = any(${ids}::uuid[])`,
  });
}
