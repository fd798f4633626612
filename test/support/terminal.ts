import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { eventually } from './eventually.ts';

export async function openTerminal(berth, id, headers = { authorization: `Bearer ${berth.token}` }) {
  const socket = new WebSocket(berth.client.terminalUrl(id, { rows: 30, cols: 100 }), { headers });
  let output = '';
  socket.on('message', (bytes) => {
    output = (output + bytes).slice(-100_000);
  });
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  const send = (message) => socket.send(`${JSON.stringify(message)}\n`);
  return {
    socket,
    send,
    type: (line) => send({ input: `${line}\r` }),
    shows: (pattern) => eventually(() => expect(output).toMatch(pattern)),
  };
}
