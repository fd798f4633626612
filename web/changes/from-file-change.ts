import { parsePatch } from 'diff';
import { type FileChange, workspacePath } from '../../services/contract/index.ts';
import { countRows, type DiffLines, type DiffRow, type FileDiff, numberHunks } from './file-diff.ts';

function wholeText(text: string, kind: DiffRow['kind']): DiffLines {
  const lines = text ? text.replace(/\n$/, '').split('\n') : [];
  return countRows(
    lines.map((line, index) => ({
      kind,
      oldLine: kind === 'removed' ? index + 1 : null,
      newLine: kind === 'added' ? index + 1 : null,
      text: line,
    })),
  );
}

/** Codex sends the file's whole text for an addition or a deletion, and hunks for an update. */
function linesOf({ kind, diff }: FileChange): DiffLines {
  if (kind === 'add') return wholeText(diff, 'added');
  if (kind === 'delete') return wholeText(diff, 'removed');
  try {
    const hunks = parsePatch(diff).flatMap((patch) => patch.hunks);
    if (hunks.length > 0) return numberHunks(hunks);
  } catch {
    // A patch that is still streaming in, or is malformed, shows as it came.
  }
  return wholeText(diff, 'context');
}

export function fromFileChange(change: FileChange): FileDiff {
  const { kind, path, movePath } = change;
  return {
    path: workspacePath(movePath ?? path),
    from: movePath && workspacePath(path),
    change: kind === 'add' ? 'added' : kind === 'delete' ? 'deleted' : movePath ? 'renamed' : 'edited',
    modeChange: null,
    omitted: null,
    ...linesOf(change),
  };
}
