import { type ReactNode, useState } from 'react';
import { plural } from '../text/format.ts';
import { LongText } from '../text/long-text.tsx';
import { revealControls } from '../text/reveal-controls.ts';
import type { DiffRow } from './file-diff.ts';

export const rowsAtOnce = 500;

const longestLine = 1000;
const signs = { added: '+', removed: '−', context: '', note: '' };

function Row({ row }: { row: DiffRow }): ReactNode {
  const text = revealControls(row.text.replace(/\r$/, ''));
  return (
    <div className="diff-row" data-kind={row.kind}>
      <span className="diff-number">{row.oldLine}</span>
      <span className="diff-number">{row.newLine}</span>
      <span className="diff-sign">{signs[row.kind]}</span>
      <div className="diff-text">
        {text.length > longestLine ? <LongText text={text} preview={longestLine} /> : text}
      </div>
    </div>
  );
}

export function DiffRows({ rows }: { rows: DiffRow[] }): ReactNode {
  const [shown, setShown] = useState(rowsAtOnce);
  return (
    <div className="diff-rows">
      {rows.slice(0, shown).map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place
        <Row key={index} row={row} />
      ))}
      {rows.length > shown && (
        <button type="button" className="button quiet" onClick={() => setShown(shown + 2 * rowsAtOnce)}>
          Show more ({plural(rows.length - shown, 'line')} left)
        </button>
      )}
    </div>
  );
}
