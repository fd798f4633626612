// Providers word the same few refusals in many ways. This reads which one an answer is.
import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { asNumber, asRecord, asText, attempt } from '../contract/index.ts';

export interface Refusal {
  message: string;
  code: string;
  /** How long the provider asks to be left alone, or 0 if it does not say. */
  waitMs: number;
  /** A ChatGPT plan has used its allowance, which comes back after `waitMs`. */
  isPlanLimit: boolean;
  /** Someone must pay or raise a limit, so waiting cannot help. */
  isOutOfCredit: boolean;
  /** The conversation is longer than the model's context. */
  isOverflow: boolean;
}

const maxErrorChars = 64 * 1024;
const unknownResetMs = 10 * 60_000;
const unitMs: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3600_000 };

const outOfCredit =
  /^(insufficient_quota|credit_balance_exhausted|usage_not_included|budget_exceeded|billing_\w+|\w+_(spend|usage)_limit_exceeded)$/;

/** The words of OpenAI and Azure, vLLM, llama.cpp, Ollama, Anthropic and LiteLLM. */
const overflow =
  /context_length_exceeded|maximum context length|max_model_len|exceeds? the (available )?context|prompt is too long|ContextWindowExceeded/i;

/** OpenAI writes "try again in 1m30.5s" or "in 350ms", and Azure "retry after 20 seconds". */
export function waitNamedIn(message: string): number {
  const [, duration = ''] =
    /(?:again in|retry after|retry in) ((?:\d[\d.]{0,11} ?[a-z]{1,12} ?){1,4})/i.exec(message) ?? [];
  let total = 0;
  for (const [, amount, word = ''] of duration.toLowerCase().matchAll(/([\d.]+) ?([a-z]+)/g)) {
    const unit = /^(ms|milli)/.test(word) ? 'ms' : word.charAt(0);
    total += Number(amount) * (unitMs[unit] ?? 0);
  }
  return total || 0;
}

function waitInHeaders(headers: IncomingHttpHeaders): number {
  const text = asText(headers['retry-after']);
  const standard = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Math.max(Number(headers['retry-after-ms']) || standard || 0, 0);
}

function resetOf({ resets_at: at, resets_in_seconds: seconds }: Record<string, unknown>): number {
  const fromClock = (asNumber(at) ?? Number.NaN) * 1000 - Date.now();
  return (asNumber(seconds) ?? 0) * 1000 || fromClock || unknownResetMs;
}

/** Servers put an error's words in one of these four places. */
export function errorIn({ error, message, detail }: Record<string, unknown>): { code: string; message: string } {
  return { code: asText(asRecord(error).code), message: asText(asRecord(error).message ?? error ?? message ?? detail) };
}

/** A provider's words, made fit to show. Some quote the key, whole or with its middle starred out. */
export function quoteProvider(message: string, apiKey: string | null): string {
  const masked = (apiKey ? message.replaceAll(apiKey, '[key]') : message).trim().slice(0, 1000);
  return masked.replace(/\S+/g, (word) => (/\bsk-|\*{3}/.test(word) ? '[key]' : word)).replace(/\.$/, '');
}

/** A key that is right, and lacks a permission, is also refused with 401. No other key of that kind cures it. */
export function isWrongKey(status: number, message: string): boolean {
  return status === 401 && !/scope|permission|organization|not authorized/i.test(message);
}

export function parseRefusal(status: number, headers: IncomingHttpHeaders, text: string): Refusal {
  const plain = { message: text.trimStart().startsWith('<') ? '' : text };
  const body = attempt<Record<string, unknown>>(() => asRecord(JSON.parse(text)), plain);
  const error = asRecord(body.error);
  const { code, message } = errorIn(body);
  const type = asText(error.type);
  const isPlanLimit = type === 'usage_limit_reached';
  return {
    message,
    code,
    waitMs: isPlanLimit ? resetOf(error) : waitInHeaders(headers) || waitNamedIn(message),
    isPlanLimit,
    isOutOfCredit: status === 402 || outOfCredit.test(code) || outOfCredit.test(type),
    isOverflow: status !== 429 && overflow.test(`${code} ${message}`),
  };
}

/** A body that breaks off is read as far as it came. */
export async function readRefusal(status: number, headers: IncomingHttpHeaders, body: Readable): Promise<Refusal> {
  let text = '';
  try {
    for await (const chunk of body.setEncoding('utf8')) {
      text += chunk;
      if (text.length > maxErrorChars) break;
    }
  } catch {
    // The status still says what went wrong.
  }
  return parseRefusal(status, headers, text);
}
