import type {
  Delivery,
  Given,
  Page,
  Schedule,
  ScheduleSettings,
  Trigger,
  TriggerSettings,
  Webhook,
  WebhookSettings,
  WithSecret,
} from '../contract/index.ts';
import type { CallOptions, Transport } from './transport.ts';

/** The caller's own webhooks, schedules or triggers. */
export class Collection<Entry, New, Made = Entry> {
  readonly #http: Transport;
  readonly #path: string;

  constructor(http: Transport, path: string) {
    this.#http = http;
    this.#path = path;
  }

  list(options?: CallOptions): Promise<{ items: Entry[] }> {
    return this.#http.json('GET', this.#path, undefined, options);
  }

  create(settings: New & object, options?: CallOptions): Promise<Made> {
    return this.#http.json('POST', this.#path, settings, options);
  }

  update(id: string, change: Partial<New>, options?: CallOptions): Promise<Entry> {
    return this.#http.json('PATCH', `${this.#path}/${encodeURIComponent(id)}`, change, options);
  }

  async delete(id: string, options?: CallOptions): Promise<void> {
    await this.#http.call('DELETE', `${this.#path}/${encodeURIComponent(id)}`, undefined, options);
  }
}

export class AutomationClient {
  readonly webhooks: Collection<Webhook, Given<WebhookSettings, 'url'>, WithSecret<Webhook>>;
  readonly schedules: Collection<Schedule, Given<ScheduleSettings, 'name' | 'cron' | 'task'>>;
  readonly triggers: Collection<Trigger, Given<TriggerSettings, 'name' | 'task'>, WithSecret<Trigger>>;
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
    this.webhooks = new Collection(http, '/webhooks');
    this.schedules = new Collection(http, '/schedules');
    this.triggers = new Collection(http, '/triggers');
  }

  /** Newest first. */
  listDeliveries(webhookId: string, options: CallOptions & { before?: string } = {}): Promise<Page<Delivery>> {
    const query = options.before ? `?before=${encodeURIComponent(options.before)}` : '';
    return this.#http.json('GET', `/webhooks/${encodeURIComponent(webhookId)}/deliveries${query}`, undefined, options);
  }
}
