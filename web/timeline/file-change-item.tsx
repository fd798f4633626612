import type { ReactNode } from 'react';
import type { ItemOf } from '../../services/contract/index.ts';
import { FileChangeList } from './file-change-list.tsx';
import { StatusNote } from './status-note.tsx';

export function FileChangeItem({ item }: { item: ItemOf<'fileChange'> }): ReactNode {
  return (
    <>
      <FileChangeList changes={item.changes} open={false} />
      {item.status === 'inProgress' && <small className="status-note">Not applied yet</small>}
      <StatusNote status={item.status} />
    </>
  );
}
