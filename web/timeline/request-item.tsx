import { Ban, Hand, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { asText, type ItemOf } from '../../services/contract/index.ts';
import { revealControls } from '../text/reveal-controls.ts';
import { unwrapShell } from '../text/unwrap-shell.ts';
import { Line } from './line.tsx';
import { requestKind } from './request-kind.ts';

type Props = { item: ItemOf<'request'> };

function outcomeOf({ status, decision }: Props['item']): [icon: ReactNode, label: string] {
  if (status === 'inProgress') return [<Hand key="icon" data-tone="warning" />, 'Waiting for your answer'];
  if (decision === null) return [<Ban key="icon" />, 'Not answered'];
  if (decision === 'decline' || decision === 'cancel') return [<Ban key="icon" />, 'Declined'];
  if (decision === 'acceptForSession') return [<ShieldCheck key="icon" />, 'Allowed for this task'];
  return [<ShieldCheck key="icon" />, decision === 'accept' ? 'Allowed' : 'Answered'];
}

/** The record of a request. The card that answers it sits by the composer. */
export function RequestItem({ item }: Props): ReactNode {
  const [icon, label] = outcomeOf(item);
  const command = revealControls(unwrapShell(asText(item.params.command)).slice(0, 300));
  const subject = requestKind(item.method) === 'fileChange' ? 'file changes' : <code>{command || item.method}</code>;
  return (
    <Line icon={icon}>
      <div className="truncate">
        {label}: {subject}
      </div>
    </Line>
  );
}
