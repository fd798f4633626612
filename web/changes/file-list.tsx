import './changes.css';
import { type ReactNode, useState } from 'react';
import { plural } from '../text/format.ts';
import { rowsAtOnce } from './diff-rows.tsx';
import type { FileDiff } from './file-diff.ts';
import { FileView } from './file-view.tsx';

const filesAtOnce = 200;
/** Files start open until this many rows are on the page. */
const openRows = 1500;

export function FileList({ files, open }: { files: FileDiff[]; open: boolean }): ReactNode {
  const [shown, setShown] = useState(filesAtOnce);
  let rowsBefore = 0;
  return (
    <div className="file-list">
      {files.slice(0, shown).map((file) => {
        const fits = rowsBefore < openRows;
        rowsBefore += Math.min(file.rows.length, rowsAtOnce);
        // A file that became a symlink shows twice under one path: deleted, then added.
        return <FileView key={`${file.change}:${file.path}`} file={file} open={open && fits} />;
      })}
      {files.length > shown && (
        <button type="button" className="button quiet" onClick={() => setShown(shown + filesAtOnce)}>
          Show more ({plural(files.length - shown, 'file')} left)
        </button>
      )}
    </div>
  );
}
