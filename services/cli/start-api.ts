import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6 } from 'node:net';
import { buildApi } from '../api/app.ts';
import { bridgesTo } from './bridges.ts';
import type { Store } from './open-store.ts';
import { builtFile, packageVersion } from './package-files.ts';
import { scraperRule } from './setting-checks.ts';
import type { Settings } from './settings.ts';
import { StartError } from './start-error.ts';

function explain({ BERTH_HOST: host, BERTH_PORT: port }: Settings, error: NodeJS.ErrnoException): never {
  if (error.code === 'EADDRINUSE')
    throw new StartError(`Port ${port} on ${host} is in use. Stop what uses it, or set BERTH_PORT.`);
  throw new StartError(
    `Berth cannot listen on ${host} port ${port}: ${error.message}. Check BERTH_HOST and BERTH_PORT.`,
  );
}

/** Reports a port that is in use straight away, before the slow parts of starting up. */
export async function checkPort(settings: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(settings.BERTH_PORT, settings.BERTH_HOST);
  await once(probe, 'listening').catch((error) => explain(settings, error));
  await once(probe.close(), 'close');
}

/** It gets ready at once, but listens only when `worker` has started, if there is one in this process. */
export async function startApi(
  settings: Settings,
  store: Store,
  secrets: { token: string; secretKey: string },
  worker?: Promise<unknown>,
): Promise<{ url: string; stop: () => Promise<void> }> {
  const { BERTH_HOST: host, BERTH_PORT: port } = settings;
  const publicUrl = settings.BERTH_PUBLIC_URL ? new URL(settings.BERTH_PUBLIC_URL).origin : null;
  const { BERTH_OIDC_ISSUER: issuer, BERTH_OIDC_CLIENT_ID: clientId = '' } = settings;
  const { BERTH_OIDC_CLIENT_SECRET: clientSecret = null, BERTH_OIDC_DOMAINS: domains = [] } = settings;
  const shown = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : isIPv6(host) ? `[${host}]` : host;
  let ownUrl = '';
  const app = await buildApi({
    ...store,
    version: packageVersion(),
    bridges: bridgesTo(() => ownUrl),
    auth: { ...secrets, publicUrl },
    oidc: issuer ? { issuer, clientId, clientSecret, domains } : null,
    chatGptAuthUrl: settings.BERTH_CHATGPT_AUTH_URL,
    tasksPerMinute: settings.BERTH_TASKS_PER_MINUTE,
    forgePollMs: settings.BERTH_FORGE_POLL_SECONDS * 1000,
    timing: {
      heartbeatMs: settings.BERTH_HEARTBEAT_SECONDS * 1000,
      drainDeadlineMs: settings.BERTH_STALLED_READER_SECONDS * 1000,
    },
    previewBase: settings.BERTH_PREVIEW_URL ?? null,
    allowedOrigins: settings.BERTH_ALLOWED_ORIGINS,
    trustedProxies: settings.BERTH_TRUSTED_PROXIES,
    mayScrape: scraperRule(settings.BERTH_METRICS_FROM),
    webDir: builtFile('web'),
  });
  await Promise.all([app.ready(), worker]);
  // Berth prints the address itself, so Fastify's own line about it is silenced.
  app.log.level = 'silent';
  await app.listen({ host, port }).catch((error) => explain(settings, error));
  app.log.level = settings.BERTH_LOG_LEVEL;
  ownUrl = `http://${shown}:${(app.server.address() as AddressInfo).port}`;
  return { url: publicUrl ?? ownUrl, stop: () => app.close() };
}
