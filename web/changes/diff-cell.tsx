import { memo, type ReactNode } from 'react';
import { CodeLine } from '../text/code-line.tsx';
import type { Token } from '../text/colour-job.ts';
import type { DiffRow } from './file-diff.ts';

interface Props {
  row: DiffRow;
  index: number;
  side: 'old' | 'new' | 'both';
  tokens: Token[] | undefined;
  /** Null where a line cannot be commented on. */
  tabIndex: 0 | -1 | null;
  picked: boolean;
}

const signs = { added: '+', removed: '−', context: '', note: '' };

export const DiffCell = memo(function DiffCell({ row, index, side, tokens, tabIndex, picked }: Props): ReactNode {
  const numbers = (
    <>
      {side !== 'new' && <span className="diff-number" data-line={row.oldLine} />}
      {side !== 'old' && <span className="diff-number" data-line={row.newLine} />}
    </>
  );
  return (
    <div className="diff-row" data-kind={row.kind} data-picked={picked || undefined}>
      {tabIndex === null || row.kind === 'note' ? (
        numbers
      ) : (
        <button
          type="button"
          className="diff-gutter"
          data-row={index}
          tabIndex={tabIndex}
          aria-label={`Comment on ${row.newLine === null ? `removed line ${row.oldLine}` : `line ${row.newLine}`}`}
        >
          {numbers}
        </button>
      )}
      <span className="diff-sign">{signs[row.kind]}</span>
      <div className="diff-text">
        <CodeLine text={row.text} tokens={tokens} />
      </div>
    </div>
  );
});
