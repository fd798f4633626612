// File-backed, as its README sets it up. Its argument is the data folder.
import { DurableStreamTestServer } from '@durable-streams/server';

const server = new DurableStreamTestServer({ port: 0, host: '127.0.0.1', dataDir: process.argv[2] });
console.log(await server.start());
