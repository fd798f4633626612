// Readers for values from a sandbox, which may have any shape at all.

export function asRecord(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Record<string, unknown>) : {};
}

export function asArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function asNumber(value: unknown): number | null {
  return typeof value === 'number' && Number.isFinite(value) ? value : null;
}

/** Ids end up in keys and indexes, so their length is bounded. */
export function asId(value: unknown): string {
  return asText(value).slice(0, 160);
}

export function isTooDeep(value: unknown, mostDepth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return mostDepth < 0 || Object.values(value).some((inner) => isTooDeep(inner, mostDepth - 1));
}
