import { type ReactNode, useMemo } from 'react';
import type { FileChange } from '../../services/contract/index.ts';
import { FileList } from '../changes/file-list.tsx';
import { fromFileChange } from '../changes/from-file-change.ts';

export function FileChangeList({ changes, open }: { changes: FileChange[]; open: boolean }): ReactNode {
  const files = useMemo(() => changes.map(fromFileChange), [changes]);
  return <FileList files={files} open={open} />;
}
