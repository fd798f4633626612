// Passes connections from one address to another, each `HOST:PORT` or the path of a Unix socket. A path works from
// any network namespace, so two of these join a test to a private engine's network.
import { existsSync } from 'node:fs';
import { connect, createServer } from 'node:net';

const [from, to] = process.argv.slice(2);
if (!from || !to) throw new Error('usage: forward.js FROM TO');

/** @param {string} text */
function address(text) {
  const [host, port] = text.split(':');
  return text.startsWith('/') ? { path: text } : { host, port: Number(port) };
}

const server = createServer((client) => {
  const upstream = connect(address(to));
  client.on('error', () => upstream.destroy()).pipe(upstream);
  upstream.on('error', () => client.destroy()).pipe(client);
});
server.listen(address(from), () => {
  const bound = server.address();
  console.log(`Listening on ${typeof bound === 'string' ? bound : bound?.port}.`);
});

// In a container it is out of the janitor's reach, so it ends with the socket that it serves.
if (to.startsWith('/')) setInterval(() => existsSync(to) || process.exit(), 1000);
