import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { closeServer, listen } from './listen.ts';
import { stopWithTest } from './stop-with-test.ts';

/**
 * A real OpenID provider, for the Berth at `berthUrl`. Its login is `SUBJECT EMAIL`, with any password. An address that
 * begins with "unverified" is that.
 */
export async function startIdentityProvider(berthUrl: string): Promise<Record<string, string>> {
  const server = createServer();
  const issuer = `http://127.0.0.1:${await listen(server)}`;
  const client = { client_id: 'berth', client_secret: 'p@ss: +word' };
  const emails = new Map<string, string>();
  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [`${berthUrl}/sign-in/oidc/callback`] }],
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({ sub, name: sub, email: emails.get(sub), email_verified: !/^unverified/.test(emails.get(sub)) }),
    }),
  });
  const answer = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return answer(request, response);
    const login = new URL(request.url, issuer).searchParams.get('login');
    if (!login) return response.setHeader('content-type', 'text/html').end('<form><input name="login"></form>');
    const [accountId, email] = login.split(' ');
    if (!email) return provider.interactionFinished(request, response, { error: 'access_denied' });
    emails.set(accountId, email);
    const grant = new provider.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope('openid email profile');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  stopWithTest(() => closeServer(server));
  return {
    BERTH_OIDC_ISSUER: issuer,
    BERTH_OIDC_CLIENT_ID: client.client_id,
    BERTH_OIDC_CLIENT_SECRET: client.client_secret,
  };
}
