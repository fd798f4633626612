import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Step } from './script.ts';
import type { OutputItem } from './wire.ts';

export function newId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll('-', '')}`;
}

/** One streamed response. Its headers go out with the first event, so until then it can still be a refusal. */
export class ReplyStream {
  readonly #id = newId('resp');
  readonly #response: ServerResponse;
  #index = 0;

  constructor(response: ServerResponse) {
    this.#response = response;
  }

  /** Resolves once the event is with the kernel, so that a cut comes after it. Rejects if the client has gone. */
  async send(type: string, fields: object = {}): Promise<void> {
    await this.open();
    await this.#write(type, { output_index: this.#index, ...fields });
  }

  async open(): Promise<void> {
    if (this.#response.headersSent) return;
    this.#response.writeHead(200, { 'content-type': 'text/event-stream' });
    await this.#write('created', { response: { id: this.#id } });
  }

  async finishItem(item: OutputItem): Promise<void> {
    await this.send('output_item.done', { item });
    this.#index++;
  }

  async complete({ input, output, cached = 0 }: Step['usage'] = { input: 10, output: 5 }): Promise<void> {
    const usage = {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cached },
      output_tokens: output,
      total_tokens: input + output,
    };
    await this.send('completed', { response: { id: this.#id, status: 'completed', usage } });
    this.#response.end();
  }

  #write(name: string, fields: object): Promise<void> {
    const type = `response.${name}`;
    const frame = `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
    return new Promise((resolve, reject) => {
      this.#response.write(frame, (error) => (error ? reject(error) : resolve()));
    });
  }
}
