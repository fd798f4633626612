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
  return new URL(page.url()).pathname.replace('/tasks/', '');
}

export async function untilStatus(page: Page, label: string): Promise<void> {
  await eventually(async () => expect(await page.locator('.task-status').textContent()).toBe(label));
}

/** Waits until the agent's messages are exactly these, so one that is doubled or missing fails. */
export async function untilAgentSaid(page: Page, texts: string[]): Promise<void> {
  const messages = items(page, 'agentMessage').locator('.markdown');
  await eventually(async () => expect(await messages.allTextContents()).toEqual(texts));
}

export async function followUp(page: Page, text: string, key = 'Enter'): Promise<void> {
  const input = page.getByLabel('Follow up');
  await input.fill(text);
  await input.press(key);
  await eventually(async () => (await input.inputValue()) === '');
}
