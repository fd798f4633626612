import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Queries } from './database.ts';

export interface Cursor {
  taskId: string;
  after: number;
}

/** Events as a stream sends them: `id: <seq>`, `data: <JSON>` and an empty line. Packed logs store this form. */
export interface Frames {
  bytes: Buffer;
  /** The `seq` of the last event in them. */
  through: number;
}

export const pageEvents = 2000;
const pageBytes = 512 * 1024;

/**
 * For each cursor, the events after it: at least one if there is any, and then no more than a page holds. The
 * database writes the frames, so that a long log costs this process no object for each event.
 */
export async function readFrames(sql: Queries, cursors: Cursor[], most = pageEvents): Promise<Frames[]> {
  // The arrays are in subqueries so that one plan serves every call, whatever their length.
  const rows = await sql`
    select coalesce(page.through, live.through, after), page.frames, live.frames
    from unnest(
      (select ${cursors.map(({ taskId }) => taskId)}::uuid[]), (select ${cursors.map(({ after }) => after)}::integer[])
    ) with ordinality as wanted (id, after, place)
    left join lateral (
      select through, frames from event_pages where task_id = id and through > after order by through limit 1
    ) page on true
    cross join lateral (
      select max(seq) as through, string_agg(concat(
        'id: ', seq, E'\\ndata: {"seq":', seq,
        to_char(at at time zone 'UTC', '",\\"at\\":\\""YYYY-MM-DD"T"HH24:MI:SS.MS"Z\\","'), right(payload, -1), E'\\n\\n'
      ), '') as frames
      from (
        select seq, at, payload,
          sum(octet_length(payload)) over (order by seq rows unbounded preceding) - octet_length(payload) as before
        from events where page.through is null and task_id = id and seq > after and seq <= after + ${most}::integer
      ) sized
      where before < ${pageBytes}
    ) live
    order by place`.raw();
  return await Promise.all(
    rows.map(async ([last, packed, live], index): Promise<Frames> => {
      const through = Number(String(last));
      if (!packed) return { through, bytes: live ?? Buffer.alloc(0) };
      const page = await promisify(gunzip)(Buffer.from(packed.toString('latin1', 2), 'hex'), {
        chunkSize: 2 * pageBytes,
      });
      return { through, bytes: page.subarray(page.indexOf(`\nid: ${(cursors[index]?.after ?? 0) + 1}\n`) + 1) };
    }),
  );
}
