import { expect } from 'vitest';
import { sandbox } from './conditions.ts';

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

function rounded(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}

/** With under 100 samples, the 99th percentile is the greatest. */
export function figures(samples: number[], unit: string): string[] {
  const ends = [1 / samples.length / 2, 1].map((share) => rounded(percentile(samples, share)));
  return [`${rounded(median(samples))} ${unit}`, rounded(percentile(samples, 0.99)), ends.join(' to ')];
}
figures.headings = ['Median', 'p99', 'Spread'];

interface Row {
  title: string;
  /** The first line holds the headings. */
  table: string[][];
  target?: string;
  result: string;
  met: boolean;
}

/** Prints a row as Markdown. A miss says so, and fails the run. */
export function report({ title, table: [headings = [], ...lines], target, result, met }: Row): void {
  const table = [headings, headings.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`);
  const verdict = target ? `Target: ${target}. Result: ${result}. ${met ? 'Met' : 'MISSED'}.` : `Result: ${result}.`;
  console.log(['', `## ${title} (${sandbox})`, '', ...table, '', verdict, ''].join('\n'));
  expect.soft(met, `${title}. ${verdict}`).toBe(true);
}

interface Comparison {
  title: string;
  unit?: string;
  /** Its parts' medians are added up. */
  baseline: Record<string, number[]>;
  /** The target is for the first. */
  measures: Record<string, number[]>;
  most?: number;
  least?: number;
}

export function compare({ title, unit = 'ms', baseline, measures, most, least }: Comparison): void {
  const base = Object.values(baseline).reduce((sum, samples) => sum + median(samples), 0);
  const ratio = median(Object.values(measures)[0] ?? []) / base;
  const lines = Object.entries({ ...baseline, ...measures }).map(([name, samples]) => [
    name,
    ...figures(samples, unit),
    (median(samples) / base).toFixed(2),
  ]);
  report({
    title,
    table: [['Measure', ...figures.headings, 'Ratio'], ...lines],
    target: (most ?? least) ? `at ${most ? `most ${most}` : `least ${least}`} times the baseline` : undefined,
    result: `${ratio.toFixed(2)} times`,
    met: ratio <= (most ?? Infinity) && ratio >= (least ?? 0),
  });
}
