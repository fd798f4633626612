import './code.css';
import type { ReactNode } from 'react';
import type { Token } from './colour-job.ts';
import { LongText } from './long-text.tsx';
import { revealControls } from './reveal-controls.ts';

const longestLine = 1000;

/** What to have coloured for a line. One of minified code is not worth it. */
export function colourable(line: string): string {
  return line.length > longestLine ? '' : line.replace(/\r$/, '');
}

/** Tokens that do not spell the line are those of an older text. */
export function CodeLine({ text, tokens }: { text: string; tokens: Token[] | undefined }): ReactNode {
  const line = text.replace(/\r$/, '');
  if (line.length > longestLine) return <LongText text={revealControls(line)} preview={longestLine} />;
  if (tokens?.map(([, part]) => part).join('') !== line) return revealControls(line);
  return tokens.map(([kind, part], index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a token has no identity but its place
    <span key={index} className={kind || undefined}>
      {revealControls(part)}
    </span>
  ));
}
