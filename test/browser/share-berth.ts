import type { BrowserContextOptions, Page } from 'playwright-core';
import { beforeAll } from 'vitest';
import type { NewTask } from '../../services/contract/index.ts';
import { type Berth, type BerthOptions, startBerth } from '../support/index.ts';
import { shareBrowser } from './share-browser.ts';

interface Suite {
  berth: Berth;
  openPage: ReturnType<typeof shareBrowser>;
  /** Creates a task through the API, and opens it in a signed-in page. */
  openTask(task: NewTask, options?: BrowserContextOptions): Promise<{ id: string; page: Page }>;
}

/** One Berth and one Chromium for the tests of a `describe`. */
export function shareBerth(options?: BerthOptions): Suite {
  let berth: Berth;
  const openPage = shareBrowser();
  beforeAll(async () => {
    berth = await startBerth(options);
    return berth.stop;
  });
  return {
    get berth() {
      return berth;
    },
    openPage,
    async openTask(task, options) {
      const { id } = await berth.client.createTask(task);
      const page = await openPage(berth.link, options);
      await page.goto(`${berth.url}/tasks/${id}`);
      return { id, page };
    },
  };
}
