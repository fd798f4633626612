import { readMessage } from '../load/work.ts';
import { mayBeForgotten } from './full-volume.ts';
import { type Evidence, eventsOf, isRising, itemEvents, repeated, turnCompleted } from './read-log.ts';
import { fateOf, findRollbacks } from './rollbacks.ts';

/** Each acknowledged message was stored once, and then delivered once. A stop may delay it, and never drops it. */
export function* checkMessages(evidence: Evidence): Iterable<string> {
  const { log, messages, exchanges } = evidence;
  const stored = eventsOf(log, 'task/message').map(({ params }) => ({ ...params, ...readMessage(params.text) }));
  const [starts, ends] = [
    itemEvents(log, 'item/started', 'userMessage'),
    itemEvents(log, 'item/completed', 'userMessage'),
  ];
  // A message is delivered once its item appears, and a sandbox can die before that item is complete.
  const isCutShort = ({ seq, item }: (typeof starts)[number]): boolean =>
    !turnCompleted(log, seq) && !ends.some((end) => end.item.id === item.id);
  const deliveries = [...ends, ...starts.filter(isCutShort)];
  const rollbacks = findRollbacks(log);
  const remembered = exchanges.at(-1)?.sawMessages ?? [];
  const queueOrder: number[] = [];
  for (const { name } of stored) {
    if (!messages.some((sent) => sent.name === name)) yield `has message ${name}, which was never acknowledged`;
  }
  for (const name of new Set(exchanges.flatMap(({ sawMessages }) => repeated(sawMessages))))
    yield `gave the model message ${name} twice in one conversation`;
  for (const { params } of eventsOf(log, 'task/messageDropped'))
    yield `dropped message ${params.id} as ${params.reason}`;

  for (const { name, id, mode, at } of messages) {
    const copies = stored.filter((message) => message.name === name);
    const [copy] = copies;
    if (!copy || copies.length > 1 || copy.id !== (id ?? copy.id)) {
      yield `stored message ${name} ${copies.length} times, or under another id`;
      continue;
    }
    const delivered = deliveries.filter(({ item }) => item.clientId === copy.id);
    if (delivered.length !== 1) yield `delivered message ${name} ${delivered.length} times`;
    const seq = delivered[0]?.seq;
    if (!seq) {
      if (remembered.includes(name)) yield `gave the model message ${name}, which the log does not show as delivered`;
      continue;
    }
    if (mode === 'queue') queueOrder.push(seq);
    if (turnCompleted(log, seq) && !exchanges.some(({ sawMessages }) => sawMessages.includes(name)))
      yield `completed the turn of message ${name}, which the model never saw`;
    const turnAt = log.slice(0, seq).findLast(({ method }) => method === 'turn/started')?.at ?? '';
    if (!remembered.includes(name) && mayBeForgotten(evidence, seq, Math.max(at, Date.parse(turnAt)))) continue;
    const fate = fateOf(rollbacks, { seq, at }, log.length);
    if (fate !== 'either' && remembered.includes(name) !== (fate === 'kept'))
      yield fate === 'kept' ? `forgot message ${name}` : `remembers message ${name}, which was rolled back`;
  }
  if (!isRising(queueOrder)) yield 'delivered queued messages out of order';
}
