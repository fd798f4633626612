import { expect, onTestFinished, test } from 'vitest';
import { startIdentityProvider } from '../support/identity-provider.ts';
import { freePort, has, launchChromium, startBerth } from '../support/index.ts';

test.skipIf(!has('chromium'))('single sign-on admits the invited and the open domains, and nobody else', async () => {
  const port = await freePort();
  const provider = await startIdentityProvider(`http://127.0.0.1:${port}`);
  const berth = await startBerth({ env: { ...provider, BERTH_PORT: `${port}`, BERTH_OIDC_DOMAINS: ' @Example.com' } });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());

  /** Gives the user, or what the page says instead. */
  async function signIn(login) {
    const page = await (await browser.newContext()).newPage();
    await page.goto(berth.url);
    await page.getByRole('link', { name: /Sign in with/ }).click();
    await page.getByRole('textbox').fill(login);
    await page.keyboard.press('Enter');
    await page.waitForURL((url) => url.origin === berth.url);
    const me = await page.request.get(`${berth.url}/api/v1/me`);
    const outcome = me.ok() ? await me.json() : await page.getByRole('alert').textContent();
    await page.context().close();
    return outcome;
  }

  const first = await signIn('first first@example.com');
  expect(first).toMatchObject({ name: 'first', email: 'first@example.com', role: 'member' });
  expect((await signIn('first renamed@example.org')).id).toBe(first.id);
  await berth.client.team.invite({ email: 'Guest@example.org', role: 'admin' });
  expect(await signIn('guest guest@example.org')).toMatchObject({ role: 'admin' });

  expect(await signIn('outsider outsider@example.org')).toMatch(/invit/);
  expect(await signIn('successor first@example.com')).toMatch(/invit/);
  expect(await signIn('claimant unverified@example.com')).toMatch(/verif/);
  expect(await signIn('refusing')).toMatch(/provider/);
  await berth.client.team.updateUser(first.id, { disabled: true });
  expect(await signIn('first first@example.com')).toMatch(/invit/);
  expect((await berth.client.team.listUsers()).items).toHaveLength(3);

  const unasked = await fetch(`${berth.url}/sign-in/oidc/callback?code=a&state=b`, { redirect: 'manual' });
  expect(unasked.headers.get('location')).toBe('/?sign-in=expired');
});
