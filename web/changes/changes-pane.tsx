import { ArrowLeft, Download, FileDiff, Maximize2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Changes } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { plural } from '../text/format.ts';
import { DemoBadge } from '../ui/demo-badge.tsx';
import { LineCounts } from '../ui/line-counts.tsx';
import { Placeholder } from '../ui/placeholder.tsx';
import { PatchView } from './patch-view.tsx';

interface Props {
  taskId: string;
  changes: Changes | null;
  version: number;
  working: boolean;
  demo: boolean;
  /** The pane has the screen to itself. */
  expanded: boolean;
}

export const ChangesPane = memo(function ChangesPane(props: Props): ReactNode {
  const { taskId, changes, version, working, demo, expanded } = props;
  const client = useClient();
  const changed = changes !== null && changes.files > 0;
  return (
    <section className="changes-pane" aria-label="Changes">
      <header className="bar">
        {expanded && (
          <Link href={`/tasks/${taskId}`} className="icon-button" aria-label="Back to the conversation">
            <ArrowLeft />
          </Link>
        )}
        <div className="changes-title">
          <h2>Changes {expanded && demo && <DemoBadge />}</h2>
          {changed && (
            <p>
              {plural(changes.files, 'file')} <LineCounts {...changes} />
            </p>
          )}
        </div>
        {changed && (
          <a className="button download" href={client.diffUrl(taskId)} download={`berth-${taskId.slice(0, 8)}.patch`}>
            <Download /> <span>Download patch</span>
          </a>
        )}
        {changed && !expanded && (
          <Link href={`/tasks/${taskId}?view=changes`} className="icon-button" aria-label="Expand" title="Expand">
            <Maximize2 />
          </Link>
        )}
      </header>
      <div className="changes-body">
        {changed ? (
          <PatchView taskId={taskId} version={version} />
        ) : (
          <Placeholder icon={FileDiff} title={working ? 'No changes yet' : 'No changes'}>
            {working
              ? 'The diff shows here each time the work is saved, and at the end of every turn.'
              : 'This task has saved no changes to its files.'}
          </Placeholder>
        )}
      </div>
    </section>
  );
});
