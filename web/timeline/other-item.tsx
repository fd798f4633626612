import type { ReactNode } from 'react';
import { asText, type ItemOf } from '../../services/contract/index.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { RawData } from './raw-data.tsx';
import { StatusNote } from './status-note.tsx';

/** `webSearch` becomes "Web search". */
function kindInWords(kind: string): string {
  const words = kind
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^mcp\b/, 'MCP')
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1) || 'Item';
}

export function OtherItem({ item }: { item: ItemOf<'other'> }): ReactNode {
  const { query, tool, name, path, review } = item.data;
  const summary = (
    <>
      <span className="aside-label">{kindInWords(item.kind)}</span>
      <span className="truncate">{[query, tool, name, path, review].map(asText).find(Boolean)?.slice(0, 300)}</span>
      {item.status === 'inProgress' && <Spinner />}
      <StatusNote status={item.status} />
    </>
  );
  return (
    <Disclosure className="aside" summary={summary}>
      <RawData data={item.data} />
    </Disclosure>
  );
}
