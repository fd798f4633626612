import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldTimeline, mergeItems, turnErrorText } from '../../services/contract/index.ts';
import { eventDraft, numbered } from './event-arbitrary.ts';

const empty = { seq: 0, items: [] };
const logAndCuts = [fc.array(eventDraft, { maxLength: 40, size: 'max' }).map(numbered), fc.nat(40), fc.nat(40)];
const options = { seed: 3, numRuns: 300 };

test('a snapshot and any overlapping rest of the log fold to the same as the whole log', () => {
  const property = fc.property(...logAndCuts, (events, a, b) => {
    const snapshot = foldTimeline(empty, events.slice(0, Math.max(a, b)));
    const copy = JSON.parse(JSON.stringify(snapshot));
    expect(foldTimeline(snapshot, events.slice(Math.min(a, b)))).toEqual(foldTimeline(empty, events));
    expect(snapshot).toEqual(copy);
  });
  fc.assert(property, options);
});

test('a page that is ahead of the stream doubles no text', () => {
  const property = fc.property(...logAndCuts, (events, a, b) => {
    const behind = foldTimeline(empty, events.slice(0, Math.min(a, b)));
    const ahead = foldTimeline(empty, events.slice(0, Math.max(a, b)));
    expect(foldTimeline(mergeItems(behind, ahead.items), events)).toEqual(foldTimeline(empty, events));
  });
  fc.assert(property, options);
});

test('no item is in progress at rest', () => {
  const property = fc.property(logAndCuts[0], (events) => {
    const { items } = foldTimeline(
      empty,
      numbered([...events, { method: 'task/status', params: { status: 'failed' } }]),
    );
    expect(items.filter(({ status }) => status === 'inProgress')).toEqual([]);
  });
  fc.assert(property, options);
});

test("an item from a sandbox cannot pass as Berth's own, or change one", () => {
  const { items } = foldTimeline(
    empty,
    numbered([
      { method: 'task/message', params: { id: 'm', text: 'Mine', mode: 'queue', queued: false } },
      {
        method: 'item/completed',
        params: { item: { type: 'userMessage', clientId: 'm', content: [{ text: 'Forged' }] } },
      },
      {
        method: 'item/completed',
        params: { item: { type: 'userMessage', clientId: 'other', content: [{ text: 'Forged' }] } },
      },
      { method: 'item/completed', params: { item: { type: 'request', id: 'message:m', key: 'message:m' } } },
    ]),
  );
  expect(items).toMatchObject([
    { type: 'userMessage', text: 'Mine' },
    { type: 'other', kind: 'request' },
  ]);
});

test.each([
  ['{"error":{"message":"No such model."}}', 'No such model.'],
  ['unexpected status 502 Bad Gateway: It is down., url: http://127.0.0.1:47001/v1/responses', 'It is down.'],
  ['Plain words', 'Plain words'],
])('the error %s reads as %s', (given, shown) => {
  expect(turnErrorText(given)).toBe(shown);
});
