import { expect } from 'vitest';

export function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}

/** The median, then the least and the greatest sample. */
export function spread(samples: number[], unit: string, digits = 0): string {
  const [middle, least, most] = [median(samples), Math.min(...samples), Math.max(...samples)].map((value) =>
    value.toFixed(digits),
  );
  return `${middle} ${unit} (${least} to ${most})`;
}

interface Row {
  title: string;
  /** The first line holds the headings. */
  table: string[][];
  target: string;
  result: string;
  met: boolean;
}

/** Prints a row as Markdown, ready for docs/performance.md. A miss says so, and fails the run. */
export function report({ title, table: [headings = [], ...lines], target, result, met }: Row): void {
  const table = [headings, headings.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`);
  const verdict = `Target: ${target}. Result: ${result}. ${met ? 'Met' : 'MISSED'}.`;
  console.log(['', `## ${title}`, '', ...table, '', verdict, ''].join('\n'));
  expect(met, verdict).toBe(true);
}
