import type { Hosts } from './hosts.ts';
import { skipsNothing } from './packages.ts';
import { openRunFolder } from './run-folder.ts';

type Providers = { [Name in keyof Hosts]: () => Promise<Hosts[Name]> };

function banner(reasons: string[]): string {
  const rule = '!'.repeat(100);
  return ['', rule, 'TESTS SKIPPED. Every test that needs one of these did not run:', ...reasons, rule, ''].join('\n');
}

/** Starts hosts side by side, tells the test processes where they are, and gives the teardown. */
export async function setUpHosts(providers: Providers): Promise<() => Promise<void>> {
  const clearUp = openRunFolder();
  const started: Record<string, unknown> = {};
  const reasons: string[] = [];
  await Promise.all(
    Object.entries(providers).map(async ([name, provide]) => {
      try {
        started[name] = await provide();
      } catch (error) {
        reasons.push(`  ${name}: ${(error as Error).message.trim()}`);
      }
    }),
  );
  if (reasons.length > 0 && skipsNothing) {
    await clearUp();
    throw new Error(`As root or in CI no test is skipped, and these hosts did not start:\n${reasons.join('\n')}`);
  }
  process.env.BERTH_TEST_HOSTS = JSON.stringify(started);
  if (reasons.length > 0) console.error(banner(reasons));
  return async () => {
    await clearUp();
    // Again at the end, where it cannot scroll away.
    if (reasons.length > 0) console.error(banner(reasons));
  };
}
