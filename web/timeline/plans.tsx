import { Circle, CircleCheck, CircleDot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ItemOf } from '../../services/contract/index.ts';
import { Markdown } from '../text/markdown.tsx';
import { StatusNote } from './status-note.tsx';

function StepIcon({ status }: { status: string }): ReactNode {
  if (status === 'completed') return <CircleCheck data-tone="success" role="img" aria-label="Done" />;
  if (status === 'inProgress') return <CircleDot data-tone="accent" role="img" aria-label="In progress" />;
  return <Circle role="img" aria-label="To do" />;
}

export function TurnPlan({ item }: { item: ItemOf<'turnPlan'> }): ReactNode {
  const done = item.steps.filter((step) => step.status === 'completed').length;
  return (
    <div className="panel plan">
      <h2>
        Plan{' '}
        <small>
          {done} of {item.steps.length} done
        </small>
      </h2>
      {item.explanation && <p>{item.explanation}</p>}
      <ol className="plan-steps">
        {item.steps.map(({ step, status }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a step has no identity but its place
          <li key={index} data-status={status}>
            <StepIcon status={status} />
            {step}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function ProposedPlan({ item }: { item: ItemOf<'plan'> }): ReactNode {
  return (
    <div className="panel plan">
      <h2>
        Proposed plan <StatusNote status={item.status} />
      </h2>
      <Markdown text={item.text} streaming={item.status === 'inProgress'} />
    </div>
  );
}
