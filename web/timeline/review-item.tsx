import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { asText, readReview } from '../../services/contract/index.ts';
import { FindingView, findingKey, mostFindings } from '../review/finding-view.tsx';
import { taskLink } from '../task/task-link.ts';
import { plural } from '../text/format.ts';
import { Markdown } from '../text/markdown.tsx';
import type { OtherProps } from './codex-line.tsx';

export function ReviewItem({ item, taskId }: OtherProps): ReactNode {
  const { summary, findings } = readReview(asText(item.data.review));
  return (
    <div className="panel plan">
      <h2>
        Review <small>{findings.length > 0 ? plural(findings.length, 'finding') : 'No findings'}</small>
      </h2>
      <Markdown text={summary} />
      {findings.slice(0, mostFindings).map((finding) => (
        <FindingView key={findingKey(finding)} finding={finding}>
          <Link href={taskLink(taskId, 'changes', { path: finding.path })}>
            {finding.path}:{finding.start}
          </Link>
        </FindingView>
      ))}
    </div>
  );
}
