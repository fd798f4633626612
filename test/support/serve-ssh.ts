import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { gitEnv } from './git.ts';
import { listen } from './listen.ts';
import { tempFolder } from './paths.ts';
import { run } from './run.ts';
import { stopWithTest } from './stop-with-test.ts';

/** Returns the private key's path. */
export async function makeSshKey(passphrase = ''): Promise<string> {
  const path = join(tempFolder('ssh'), 'key');
  await run('ssh-keygen', ['-q', '-t', 'ed25519', '-N', passphrase, '-f', path]);
  return path;
}

/** A git host on loopback, which lets one key in. */
export async function serveSsh(clientKey: string): Promise<{ origin: string; changeHostKey: () => Promise<void> }> {
  const allowed = ssh2.utils.parseKey(readFileSync(`${clientKey}.pub`));
  const serve = (client): void => {
    client.on('error', () => {});
    client.on('authentication', (attempt) => {
      const known = attempt.key?.data.equals(allowed.getPublicSSH());
      if (known && (!attempt.signature || allowed.verify(attempt.blob, attempt.signature) === true)) attempt.accept();
      else attempt.reject(['publickey']);
    });
    client.on('session', (accept) =>
      accept().on('exec', (open, _refuse, { command }) => {
        const channel = open();
        const git = spawn('git-shell', ['-c', command], { env: gitEnv, stdio: ['pipe', 'pipe', 'ignore'] });
        channel.pipe(git.stdin.on('error', () => {}));
        git.stdout.pipe(channel, { end: false });
        git.on('close', (code) => {
          channel.exit(code ?? 1);
          channel.end();
        });
      }),
    );
  };
  const start = async () => new ssh2.Server({ hostKeys: [readFileSync(await makeSshKey())] }, serve);
  let host = await start();
  const server = createServer((socket) => host.injectSocket(socket));
  stopWithTest(async () => void server.close());
  const changeHostKey = async (): Promise<void> => {
    host = await start();
  };
  return { origin: `ssh://git@127.0.0.1:${await listen(server)}`, changeHostKey };
}
