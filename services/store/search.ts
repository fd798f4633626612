import type postgres from 'postgres';
import type { Queries } from './database.ts';

/** Of one message. */
const indexedChars = 100_000;
const maxWordChars = 64;

/** Scripts that put no spaces between words. */
const unspaced = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}\p{scx=Lao}\p{scx=Khmer}`;
const runs = new RegExp(String.raw`((?:(?=[\p{L}\p{N}])[${unspaced}])+)|(?:(?![${unspaced}])[\p{L}\p{N}])+`, 'gu');

/**
 * Words with no case and no accents. A run with no spaces gives each character with the next, so any part of it can
 * be found. A query leaves out the last one of a longer run, since the pair before it says more.
 */
export function wordsOf(text: string, use: 'index' | 'query'): string[] {
  const plain = text.slice(0, indexedChars).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ς', 'σ');
  const words = new Set<string>();
  for (const [run, isUnspaced] of plain.slice(0, indexedChars).matchAll(runs)) {
    const characters = [...run];
    if (!isUnspaced) words.add(characters.slice(0, maxWordChars).join(''));
    else {
      const count = use === 'query' ? Math.max(characters.length - 1, 1) : characters.length;
      for (let index = 0; index < count; index++) words.add(characters.slice(index, index + 2).join(''));
    }
  }
  return [...words];
}

/** Makes a task findable by these texts. One with the key of an earlier one replaces it. */
export async function indexTexts(
  sql: Queries,
  taskId: string,
  entries: { key: string; text: string }[],
): Promise<void> {
  if (entries.length === 0) return;
  await sql`
    insert into search_entries (task_id, key, words)
    select ${taskId}, key, array_to_tsvector(string_to_array(words, ' '))
    from unnest(
      ${entries.map(({ key }) => key)}::text[], ${entries.map(({ text }) => wordsOf(text, 'index').join(' '))}::text[]
    ) as entry (key, words)
    on conflict (task_id, key) do update set words = excluded.words`;
}

export function indexTitle(sql: Queries, taskId: string, title: string): Promise<void> {
  return indexTexts(sql, taskId, [{ key: 'title', text: title }]);
}

/** A condition on `tasks`: every word of the query begins a word of the title or of some message. */
export function matchesQuery(sql: Queries, query: string): postgres.Fragment {
  const words = wordsOf(query, 'query');
  // A query of signs alone has no words to look up.
  if (words.length === 0) return sql`strpos(title, ${query}) > 0`;
  return words.reduce(
    (all, word) => sql`${all} and id in (select task_id from search_entries where words @@ ${`'${word}':*`}::tsquery)`,
    sql`true`,
  );
}
