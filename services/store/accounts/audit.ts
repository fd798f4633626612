import type { AuditEntry, Page } from '../../contract/index.ts';
import type { Queries } from '../database.ts';

export async function addAuditEntry(sql: Queries, entry: Omit<AuditEntry, 'id' | 'at'>): Promise<void> {
  const { userId, action, target, address, detail } = entry;
  await sql`
    insert into audit_log (user_id, action, target, address, detail)
    values (${userId}, ${action}, ${target}, ${address}, ${JSON.stringify(detail)})`;
}

/** Newest first. */
export async function readAuditLog(
  sql: Queries,
  { before = Number.MAX_SAFE_INTEGER, limit }: { before?: number; limit: number },
): Promise<Page<AuditEntry>> {
  const rows = await sql<(AuditEntry & { detail: string })[]>`
    select id, to_json(at) as at, user_id as "userId", action, target, address, detail
    from audit_log where id < ${before} order by id desc limit ${limit + 1}`;
  const items = rows.slice(0, limit).map((row) => ({ ...row, detail: JSON.parse(row.detail) }));
  return { items, next: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
}
