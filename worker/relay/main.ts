// The sandbox's main process. When it ends, the sandbox ends.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { startAppServer } from './app-server.ts';
import { serveDirectConnections } from './direct/outside-hosts.ts';
import { gatewayPort, type RelayOptions, relaySocket, sandboxFolders } from './protocol.ts';
import { prepareDisk, setUpMachine } from './root.ts';
import { createRelayServer } from './server.ts';
import { Spool } from './spool.ts';
import { Tunnels } from './tunnels.ts';

const spoolReserveBytes = 1024 * 1024;

// Optimising the relay's code would cost more processor time and memory than it saves.
setFlagsFromString('--no-opt');

const options: RelayOptions = JSON.parse(process.env.BERTH_RELAY ?? '');
delete process.env.BERTH_RELAY;

setUpMachine(options.machine);
const spool = new Spool(`${sandboxFolders.state}/spool`, spoolReserveBytes);
const codex = fileURLToPath(new URL('codex/bin/codex', import.meta.url));
const appServer = startAppServer(codex, options.codexConfig, spool);
// This takes long on an overlay, so it runs while Codex starts. No worker is answered before it is done.
prepareDisk(options.machine);
const server = createRelayServer({ options, codex, spool, appServer, tunnels: new Tunnels(gatewayPort) });
// A sandbox that is started again still has the last relay's socket on its disk.
rmSync(relaySocket, { force: true });
server.listen(options.listenFd === undefined ? { path: relaySocket } : { fd: options.listenFd });
serveDirectConnections(gatewayPort);
// A stream of a worker that has just gone can fail at any point, and that is no reason to end the agent's work.
process.on('uncaughtException', (error) => console.error(error));
