import { asRecord, asText } from './untrusted.ts';

const maxChars = 4000;

/** A turn's error in words. Codex quotes an HTTP refusal whole, with the address of the gateway in the sandbox. */
export function turnErrorText(error: unknown): string {
  const text = asText(error).slice(0, maxChars);
  try {
    return asText(asRecord(asRecord(JSON.parse(text)).error).message) || text;
  } catch {
    return text.replace(/^unexpected status 502 Bad Gateway: (.*), url: http:\/\/127\.0\.0\.1:.*$/s, '$1');
  }
}
