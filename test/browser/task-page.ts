import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Item } from '../../services/contract/index.ts';
import { eventually } from '../support/index.ts';

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function items(page: Page, type: Item['type']): Locator {
  return page.locator(`.item[data-type="${type}"]`);
}

export function taskId(page: Page): string {
  return new URL(page.url()).pathname.split('/')[2] ?? '';
}

export async function untilStatus(page: Page, label: string): Promise<void> {
  await eventually(async () => expect(await page.locator('.task-status').textContent()).toBe(label));
}

export async function openFolds(page: Page): Promise<void> {
  const closed = page.locator('.fold[aria-expanded="false"]');
  while ((await closed.count()) > 0) await closed.evaluateAll(([fold]) => (fold as HTMLElement | undefined)?.click());
}

export function pane(page: Page, name: 'Changes' | 'Files'): Locator {
  return page.getByRole('region', { name });
}

export async function untilTexts(locator: Locator, texts: unknown[]): Promise<void> {
  await eventually(async () => expect(await locator.allInnerTexts()).toEqual(texts));
}

/** A headless tab is always visible, so the test says otherwise in the browser's place. */
export function setVisibility(page: Page, state: DocumentVisibilityState): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, state);
}

/** Waits until the agent's messages are exactly these, so one that is doubled or missing fails. */
export async function untilAgentSaid(page: Page, texts: string[]): Promise<void> {
  const messages = items(page, 'agentMessage').locator('.markdown');
  await eventually(async () => {
    await openFolds(page);
    expect(await messages.allTextContents()).toEqual(texts);
  });
}

export async function followUp(page: Page, text: string, key = 'Enter'): Promise<void> {
  const input = page.getByLabel('Follow up');
  await input.fill(text);
  await input.press(key);
  await eventually(async () => (await input.inputValue()) === '');
}
