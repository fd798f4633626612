import { stripVTControlCharacters } from 'node:util';
import {
  artifactLimits,
  asId,
  asNumber,
  asRecord,
  asText,
  attempt,
  findLinkedFiles,
  isBerthEvent,
  parseUntrustedJson,
  turnErrorText,
} from '../../services/contract/index.ts';
import { lineKinds } from '../relay/protocol.ts';
import type { RelayLine } from '../sandbox/channel.ts';
import { stopTurn } from './apply-commands.ts';
import { trackItem } from './cap-output.ts';
import { cutTurn, endTurn } from './end-turn.ts';
import { readHandshake } from './handshake.ts';
import { announceOwnReview, followOwnReview } from './own-review.ts';
import { closeRequests, openRequest, refuseRequest } from './requests.ts';
import { newTurn, type Turn } from './run-state.ts';
import { applySettings } from './settings.ts';
import type { Step } from './step.ts';
import { readTranscriptAnswer, readWarning } from './transcript.ts';

export interface ParsedLine {
  position: number;
  kind: string;
  message: Record<string, unknown>;
}

const maxOtherTurns = 64;

/** A line that cannot be stored or shown becomes an empty message. */
export function parseLine({ position, kind, json }: RelayLine): ParsedLine {
  return { position, kind, message: attempt(() => asRecord(parseUntrustedJson(json)), {}) };
}

function readNotice(step: Step, notice: Record<string, unknown>): void {
  const { session } = step;
  if (notice.type === 'exit') {
    const how = notice.signal ? `was killed by ${asId(notice.signal)}` : `exited with code ${asNumber(notice.code)}`;
    const last = notice.signal ? '' : (stripVTControlCharacters(asText(notice.stderr)).trim().split('\n').at(-1) ?? '');
    session.broken = notice.outOfMemory
      ? 'The sandbox ran out of memory, and Codex was killed. Raise BERTH_SANDBOX_MEMORY_MB.'
      : `The Codex App Server ${how}${last && `: ${last.slice(0, 500)}`}.`;
    return;
  }
  step.log('warn', `A message of ${asNumber(notice.bytes)} bytes from Codex was too long to store, and was left out.`);
  // Leaving out a request, or the end of the turn, would hang the turn.
  const [, method = '', rpcId, threadId] =
    /^\{"method":"([^"]+)"(?:,"id":(\d+))?(?:,"params":\{"threadId":"([^"]+)")?/.exec(asText(notice.head)) ?? [];
  if (rpcId) refuseRequest(step, Number(rpcId), asId(method), 'it is too long to show');
  if (method === 'turn/completed' && threadId === session.threadId) cutTurn(step, { status: 'completed', error: null });
}

function readResponse(step: Step, { id, result, error }: Record<string, unknown>): void {
  const failure = error ? turnErrorText(asRecord(error).message) || 'it gave no reason' : null;
  if (id === 'initialize' || id === 'thread') return readHandshake(step, id, result, failure);
  if (id === 'transcript') return readTranscriptAnswer(step, failure);
  // A steer or an interrupt that came too late needs nothing: the turn's end settles both.
  if (failure && id === `turn:${step.session.turn?.commandId}`) {
    endTurn(step, { status: 'failed', error: `Codex refused the message: ${failure}` });
  }
}

function readTurnEvent(step: Step, method: string, params: Record<string, unknown>): void {
  const { session } = step;
  const { id, status, error } = asRecord(params.turn);
  const [threadId, turnId] = [asId(params.threadId), asId(id)];
  if (threadId !== session.threadId) {
    // This is a sub-agent's turn, which the App Server reports on the same stream.
    session.otherTurns = session.otherTurns.filter(([other]) => other !== threadId).slice(-maxOtherTurns);
    if (method === 'turn/started') session.otherTurns.push([threadId, turnId]);
    else closeRequests(step, (request) => request.turnId === turnId);
  } else if (method === 'turn/started') {
    // This turn takes the place of one that has yet to be saved, so what a plan changed must stay out of its checkpoints.
    if (!session.turn || session.turn.end) session.turn = newTurn({ plan: session.turn?.plan });
    const { turn } = session;
    if (turn.review) turn.review.innerId = turnId;
    turn.id = turn.review?.outerId ?? turnId;
  } else if (session.turn?.id === turnId || session.turn?.review?.outerId === turnId) {
    // A review that fails at once never starts its inner turn.
    session.turn.id = turnId;
    const failed = status !== 'completed' && status !== 'interrupted';
    const cause = turnErrorText(asRecord(error).message) || 'The turn failed, and Codex gave no reason.';
    endTurn(step, failed ? { status: 'failed', error: cause } : { status, error: null });
    // A sub-agent that went on would change files after the plan's last checkpoint.
    if (session.turn.plan) stopTurn(step, null);
  }
}

/** The newest links are kept, since the answer comes last. */
function noteLinks(turn: Turn, text: string): void {
  const links = findLinkedFiles(text).slice(0, artifactLimits.linkedFiles);
  if (links.length > 0)
    turn.links = [...new Set([...links, ...(turn.links ?? [])])].slice(0, artifactLimits.linkedFiles);
}

function markDelivered(step: Step, turn: Turn, id: string): void {
  turn.unseen = turn.unseen.filter((other) => other !== id);
  step.updates.done.push(id);
  step.state.falseStarts = 0;
  const change = turn.settings?.[id];
  if (change) applySettings(step, change);
}

/** A review and a compaction have no `userMessage`, so their first item shows that Codex has taken the message. */
function opensTurn({ review, compact }: Turn, itemType: unknown): boolean {
  return Boolean(itemType === 'enteredReviewMode' ? review : itemType === 'contextCompaction' && compact);
}

function readNotification(step: Step, method: string, given: unknown): void {
  const params = asRecord(given);
  if (!trackItem(step, method, params) || !followOwnReview(step, method, params)) return;
  step.events.push({ method, params: given });
  const { turn } = step.session;
  const { type, clientId, text } = asRecord(params.item);
  if (method === 'turn/started' || method === 'turn/completed') {
    readTurnEvent(step, method, params);
  } else if (method === 'warning') {
    readWarning(step, params);
  } else if (method === 'serverRequest/resolved') {
    closeRequests(step, ({ rpcId }) => rpcId === params.requestId);
  } else if (turn && method === 'item/completed' && (type === 'agentMessage' || type === 'plan')) {
    noteLinks(turn, asText(text));
  } else if (type === 'userMessage' && turn?.unseen.includes(asId(clientId))) {
    // Only now does a message count as delivered: Codex acknowledges a steer that an interrupt can still lose.
    markDelivered(step, turn, asId(clientId));
    step.state.note = null;
    if (turn.ownReview) announceOwnReview(step, turn);
  } else if (turn?.commandId && turn.unseen.includes(turn.commandId) && opensTurn(turn, type)) {
    const place = { threadId: asId(params.threadId), turnId: asId(params.turnId) };
    // The delivery goes before this item, so that the timeline shows a queued message before what it asked for.
    step.events.splice(-1, 0, { method: 'task/messageDelivered', params: { id: turn.commandId, ...place } });
    if (turn.review) turn.review.outerId = place.turnId;
    markDelivered(step, turn, turn.commandId);
  }
}

/** Applies one line from the relay. The agent can write these too, so none may pass as an event of Berth's own. */
export function readLine(step: Step, { position, kind, message }: ParsedLine): void {
  step.session.position = position;
  // The handshake does not count as progress, since a task that crashes its workers gets that far every time.
  step.progress ||= step.session.turn !== null;
  const { id, params } = message;
  const method = asId(message.method);
  const hasId = typeof id === 'number' || (typeof id === 'string' && id === asId(id));
  if (kind === lineKinds.notice) readNotice(step, message);
  else if (hasId && method) openRequest(step, id, method, params);
  else if (hasId) readResponse(step, message);
  else if (method && !isBerthEvent({ method, params })) readNotification(step, method, params);
  else step.log('warn', 'The sandbox sent a line that is no App Server message. It was left out.');
}
