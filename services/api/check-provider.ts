import { asArray, asRecord, asText, networkCause, providerUrl } from '../contract/index.ts';
import type { SavedModel } from '../store/settings.ts';
import { HttpProblem } from './problems.ts';

const timeoutMs = 10_000;

/** Asks the provider for its models, so that a wrong address, key or name is refused before it is saved. */
export async function checkProvider({ baseUrl, apiKey, name }: SavedModel): Promise<void> {
  const response = await fetch(providerUrl(baseUrl, 'models'), {
    headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {},
    redirect: 'manual',
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((error: unknown) => {
    const detail = `Berth cannot reach ${baseUrl}: ${networkCause(error)}. Check the URL, and that the server is up.`;
    throw new HttpProblem(422, 'provider_unreachable', detail);
  });
  const body = asRecord(await response.json().catch(() => null));
  if (response.status === 401) {
    const detail = apiKey
      ? `${baseUrl} refused this API key. Check the key, and copy it again.`
      : `${baseUrl} needs an API key.`;
    throw new HttpProblem(422, 'wrong_key', detail);
  }
  // Some servers list no models, and a restricted key may not read the list. Neither shows that anything is wrong.
  const models = asArray(body.data).map((model) => asText(asRecord(model).id));
  if (name && models.length > 0 && !models.includes(name)) {
    throw new HttpProblem(
      422,
      'unknown_model',
      `${baseUrl} has no model ${name}. It offers ${models.slice(0, 12).join(', ')}.`,
    );
  }
}
