import type { Browser, LaunchOptions } from 'playwright-core';
import { findProgram } from '../paths.ts';
import { need } from './hosts.ts';
import { needProgram } from './packages.ts';

const names = ['chromium', 'chromium-browser', 'google-chrome'];

export async function provideChromium(): Promise<{ path: string }> {
  const find = (): string | undefined => names.map((name) => findProgram(name)).find(Boolean);
  return { path: await needProgram('chromium', 'chromium', find) };
}

/** Launches the system's Chromium, headless. The caller closes it. */
export async function launchChromium({ args = [], ...options }: LaunchOptions = {}): Promise<Browser> {
  // Loaded here, since it takes a second and most test files have no use for it.
  const { chromium } = await import('playwright-core');
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
  const executablePath = need('chromium').path;
  return chromium.launch({ executablePath, args: ['--disable-gpu', ...quiet, ...args], ...options });
}
