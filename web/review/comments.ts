import type { DiffRow } from '../changes/file-diff.ts';

export interface Comment {
  id: string;
  path: string;
  /** The lines that it is about, as the diff had them. */
  rows: DiffRow[];
  text: string;
}

const mostQuotedLines = 40;
const longestQuotedLine = 300;
const signs = { added: '+', removed: '-', context: ' ', note: '' };

/** Keeps both ends of a long range, since they say where it is. */
export function quoteRows(rows: readonly DiffRow[]): DiffRow[] {
  const lines = rows.filter(({ kind }) => kind !== 'note');
  const gap: DiffRow = { kind: 'note', oldLine: null, newLine: null, text: '…' };
  const kept =
    lines.length > mostQuotedLines ? [...lines.slice(0, mostQuotedLines - 5), gap, ...lines.slice(-4)] : lines;
  return kept.map((row) => ({ ...row, text: row.text.slice(0, longestQuotedLine).toWellFormed() }));
}

export function describeLines({ rows }: Pick<Comment, 'rows'>): string {
  const now = rows.flatMap(({ newLine }) => newLine ?? []);
  const numbers = now.length > 0 ? now : rows.flatMap(({ oldLine }) => oldLine ?? []);
  const lines = numbers.length > 1 ? `lines ${numbers[0]}-${numbers.at(-1)}` : `line ${numbers[0]}`;
  return numbers.length === 0 ? 'the whole file' : now.length > 0 ? lines : `removed ${lines}`;
}

/** The place of the row that a comment goes under. The line may have moved since, or be gone. */
export function findRow(rows: readonly DiffRow[], comment: Comment): number {
  const last = comment.rows.at(-1);
  const lineOf = (row: DiffRow): number => row.newLine ?? row.oldLine ?? 0;
  let [best, nearest] = [-1, Number.POSITIVE_INFINITY];
  for (const [index, row] of rows.entries()) {
    if (!last || (row.kind === 'removed') !== (last.kind === 'removed') || row.kind === 'note') continue;
    const distance = Math.abs(lineOf(row) - lineOf(last));
    if (distance < nearest && row.text.slice(0, longestQuotedLine).toWellFormed() === last.text)
      [best, nearest] = [index, distance];
  }
  return best;
}

/** The one message that takes every comment to the agent. */
export function commentsMessage(comments: readonly Comment[]): string {
  const parts = comments.map((comment) => {
    const code = comment.rows.map(({ kind, text }) => signs[kind] + text.replace(/\r$/, '')).join('\n');
    const fence = '`'.repeat(Math.max(2, ...[...code.matchAll(/`+/g)].map(([run]) => run.length)) + 1);
    const quote = code ? `${fence}diff\n${code}\n${fence}\n` : '';
    return `${comment.path}, ${describeLines(comment)}:\n${quote}${comment.text.trim()}`;
  });
  return ['Please address these review comments.', ...parts].join('\n\n');
}
