#!/usr/bin/env node
// A stand-in for Codex, for the capacity row alone. It calls no model and runs nothing. A turn's text is
// "START COUNT GAP", and it then sends that many deltas, each holding the time at which it was sent.
const say = (message) => console.log(JSON.stringify(message));
const threadId = 'thread';

function playTurn(id, { input, clientUserMessageId }) {
  const [startAt, count, gapMs] = input[0].text.split(' ').map(Number);
  const turnId = clientUserMessageId;
  const tell = (method, params) => say({ method, params: { threadId, turnId, ...params } });
  const item = { type: 'agentMessage', id: `said-${turnId}`, text: '' };
  say({ id, result: { turn: { id: turnId } } });
  tell('turn/started', { turn: { id: turnId } });
  tell('item/completed', { item: { type: 'userMessage', id: turnId, clientId: turnId, content: input } });
  tell('item/started', { item });
  const next = (sent) => {
    if (sent === count) {
      tell('item/completed', { item });
      return tell('turn/completed', { turn: { id: turnId, status: 'completed' } });
    }
    const delta = `${performance.timeOrigin + performance.now()} `;
    item.text += delta;
    tell('item/agentMessage/delta', { itemId: item.id, delta });
    setTimeout(next, startAt + (sent + 1) * gapMs - Date.now(), sent + 1);
  };
  setTimeout(next, Math.max(startAt - Date.now(), 0), 0);
}

process
  .getBuiltinModule('node:readline')
  .createInterface(process.stdin)
  .on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    if (method === 'turn/start') playTurn(id, params);
    else if (id) say({ id, result: { thread: { id: threadId }, model: 'none' } });
  });
