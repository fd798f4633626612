import { asRecord, asText, type TaskEvent } from '../../../services/contract/index.ts';
import { itemIdOf, responseNumberIn } from '../load/work.ts';
import type { Exchange } from '../record.ts';
import { mayBeForgotten } from './full-volume.ts';
import { type Evidence, isRetry, isRising, itemEvents, repeated, turnStatus } from './read-log.ts';
import { fateOf, findRollbacks } from './rollbacks.ts';

function streamedText(log: TaskEvent[], id: string): string {
  const deltas = log.filter(({ method }) => method === 'item/agentMessage/delta').map(({ params }) => asRecord(params));
  return deltas.map(({ itemId, delta }) => (itemId === id ? asText(delta) : '')).join('');
}

function isFreshStart({ method, params }: TaskEvent): boolean {
  return method === 'task/log' && /Starting again|were rolled back/.test(asText(asRecord(params).message));
}

/** A response can leave the model whole and not reach the log. The log must then show why, before the next response. */
function* checkMissing(
  { log, exchanges }: Evidence,
  exchange: Exchange,
  places: Map<number, number>,
): Iterable<string> {
  const { number } = exchange;
  const after = [...places].findLast(([other]) => other < number)?.[1] ?? 0;
  const before = [...places].find(([other]) => other > number)?.[1] ?? log.length;
  const between = log.slice(after, before);
  // What the relay had spooled and no worker had yet committed dies with the sandbox.
  if (between.some(isFreshStart)) return;
  const ended = between.some((event) => ['failed', 'interrupted'].includes(turnStatus(event)));
  const steered = itemEvents(between, 'item/completed', 'userMessage').length > 0;
  if (exchanges.some(({ sawResponses }) => sawResponses.includes(number)) && !ended)
    yield `lacks response ${number}, which Codex received and quoted back`;
  else if (!ended && !steered && !between.some(isRetry))
    yield `lacks response ${number} (${exchange.outcome}), and shows no retry or failure in its place`;
}

/** Each completed response is in the log once, whole and in order. Any other is marked, or shows as a retry. */
export function* checkResponses(evidence: Evidence): Iterable<string> {
  const { log, items, exchanges } = evidence;
  const completed = itemEvents(log, 'item/completed', 'agentMessage');
  const numbers = completed.map(({ item }) => responseNumberIn(asText(item.text)) ?? 0);
  const places = new Map(numbers.map((number, index) => [number, completed[index]?.seq ?? 0]));
  if (!isRising(numbers)) yield `has responses repeated or out of order: ${numbers}`;
  const shown = items.filter((item) => item.type === 'agentMessage');
  for (const { id } of shown) {
    if (!exchanges.some(({ number }) => itemIdOf(number) === id)) yield `has ${id}, which the model never sent it`;
  }
  for (const exchange of exchanges) {
    const { number, text, textFinished } = exchange;
    const streamed = streamedText(log, itemIdOf(number));
    const item = shown.find(({ id }) => id === itemIdOf(number));
    if (places.has(number)) {
      if (!textFinished) yield `shows response ${number} as complete, though it was cut`;
      if (streamed !== text || item?.text !== text) yield `streamed response ${number} as "${streamed}"`;
      continue;
    }
    if (!text.startsWith(streamed)) yield `streamed the start of response ${number} as "${streamed}"`;
    if (item && item.status !== 'superseded' && item.status !== 'unfinished')
      yield `leaves response ${number} ${item.status}, though it was cut`;
    yield* checkMissing(evidence, exchange, places);
  }

  // The agent remembers each response once, through every sleep and restore, unless it was rolled back.
  const rollbacks = findRollbacks(log);
  const last = exchanges.findLast(({ number }) => places.has(number));
  for (const number of repeated(last?.sawResponses ?? [])) yield `gave the model response ${number} twice`;
  for (const { number, at } of exchanges) {
    const seq = places.get(number);
    if (!seq || !last || number >= last.number) continue;
    if (!last.sawResponses.includes(number) && mayBeForgotten(evidence, seq, at)) continue;
    const fate = fateOf(rollbacks, { seq, at }, places.get(last.number) ?? 0);
    if (fate !== 'either' && last.sawResponses.includes(number) !== (fate === 'kept'))
      yield fate === 'kept' ? `forgot response ${number}` : `remembers response ${number}, which was rolled back`;
  }
}
