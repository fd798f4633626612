// Shows push messages, also with no tab open. It caches nothing, so it can never serve an old app.
import type { PushMessage } from '../../services/contract/index.ts';

const worker = self as unknown as ServiceWorkerGlobalScope;

async function openTask(taskId: string): Promise<void> {
  const path = `/tasks/${taskId}`;
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = windows.find(({ url }) => new URL(url).pathname.startsWith(path));
  await (showing ? showing.focus() : worker.clients.openWindow(path));
}

worker.addEventListener('install', () => void worker.skipWaiting());

worker.addEventListener('push', (event) => {
  const message: PushMessage | undefined = event.data?.json();
  if (!message) return;
  event.waitUntil(
    worker.registration.showNotification(message.title, { body: message.body, tag: message.taskId, icon: '/icon.svg' }),
  );
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTask(event.notification.tag));
});
