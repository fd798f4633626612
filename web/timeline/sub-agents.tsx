import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CollabAgentTool } from '../../generated/codex/v2/CollabAgentTool.ts';
import { asRecord, asText } from '../../services/contract/index.ts';
import { LongText } from '../text/long-text.tsx';
import { CodexLine, type OtherProps } from './codex-line.tsx';

type Labels = [during: string, after: string];

const writing: Labels = ['Writing to a sub-agent', 'Wrote to a sub-agent'];
const calls = new Map<unknown, Labels>(
  Object.entries({
    spawnAgent: ['Starting a sub-agent', 'Started a sub-agent'],
    sendInput: writing,
    sendMessage: writing,
    followupTask: writing,
    resumeAgent: ['Resuming a sub-agent', 'Resumed a sub-agent'],
    wait: ['Waiting for sub-agents', 'Waited for sub-agents'],
    closeAgent: ['Closing a sub-agent', 'Closed a sub-agent'],
    interruptAgent: ['Stopping a sub-agent', 'Stopped a sub-agent'],
    listAgents: ['Listing sub-agents', 'Listed sub-agents'],
  } satisfies Record<CollabAgentTool, Labels>),
);
const activities = new Map<unknown, string>([
  ['started', 'Started a sub-agent'],
  ['interrupted', 'Stopped a sub-agent'],
  ['completed', 'A sub-agent finished'],
]);

export function SubAgentCall({ item }: OtherProps): ReactNode {
  const { tool, prompt, agentsStates } = item.data;
  const replies = Object.values(asRecord(agentsStates)).map((state) => asText(asRecord(state).message));
  const text = [asText(prompt), ...replies].filter(Boolean).join('\n\n');
  return (
    <CodexLine item={item} icon={Bot} labels={calls.get(tool) ?? writing} subject={text}>
      {text && <LongText text={text} preview={4000} />}
    </CodexLine>
  );
}

export function SubAgentActivity({ item }: OtherProps): ReactNode {
  const label = activities.get(item.data.kind) ?? writing[1];
  return (
    <CodexLine
      item={item}
      icon={Bot}
      labels={[label, label]}
      subject={asText(item.data.agentPath).replace('/root/', '')}
    />
  );
}
