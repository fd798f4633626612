import { isAtRest, type Task, type TaskEvent, type TaskStatus } from '../../services/contract/index.ts';
import { BerthClient } from '../../services/sdk/index.ts';
import { eventually, type WaitOptions } from './eventually.ts';
import { type Fetch, type ReadOptions, readEvents } from './read-events.ts';

/** Ways into one API process. */
export interface BerthApi {
  url: string;
  token: string;
  /** The sign-in link. */
  link: string;
  client: BerthClient;
  /** Takes a whole path, such as `/api/v1/tasks`, and adds the token unless `init` has an authorization header. */
  fetch: Fetch;
  readEvents(id: string, options?: ReadOptions): Promise<TaskEvent[]>;
  /** Waits until the task is completed, interrupted or failed. */
  untilRest(id: string, options?: WaitOptions): Promise<Task>;
  untilStatus(id: string, status: TaskStatus, options?: WaitOptions): Promise<Task>;
}

export function berthApi(url: string, token: string): BerthApi {
  const client = new BerthClient({ url, token });
  const fetchWithToken: Fetch = (path, init) => {
    const headers = new Headers(init?.headers);
    if (!headers.has('authorization')) headers.set('authorization', `Bearer ${token}`);
    return fetch(url + path, { ...init, headers });
  };
  const until = (id: string, holds: (status: TaskStatus) => boolean, options?: WaitOptions): Promise<Task> =>
    eventually(async () => {
      const task = await client.readTask(id);
      if (!holds(task.status)) throw new Error(`The task is ${task.status} at event ${task.seq}. ${task.error ?? ''}`);
      return task;
    }, options);
  return {
    url,
    token,
    link: `${url}/sign-in?token=${token}`,
    client,
    fetch: fetchWithToken,
    readEvents: (id, options) => readEvents(fetchWithToken, id, options),
    untilRest: (id, options) => until(id, isAtRest, options),
    untilStatus: (id, wanted, options) => until(id, (status) => status === wanted, options),
  };
}
