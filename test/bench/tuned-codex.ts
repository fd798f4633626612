// Bare Codex with the settings that Berth gives its own, so that a ratio shows what Berth adds and nothing else.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { berthsSettings } from '../codex/parity-differences.ts';
import { type BareCodex, bareCodexCommand, launchBareCodex } from '../support/bare-codex.ts';
import { type Model, tempFolder } from '../support/index.ts';

export const tunedThread = { historyMode: 'legacy', config: { web_search: 'disabled' } };

export function tunedCommand(model: Model): string[] {
  const settings = [...berthsSettings, 'check_for_update_on_startup=false'];
  return [...bareCodexCommand(model), ...settings.flatMap((setting) => ['-c', setting])];
}

export function tunedVariables(model: Model): Record<string, string> {
  const authorities = join(tempFolder('authorities'), 'one.pem');
  writeFileSync(authorities, rootCertificates[0] ?? '');
  return { MODEL_KEY: model.apiKey, CODEX_CA_CERTIFICATE: authorities };
}

export function startTunedCodex(model: Model): Promise<BareCodex> {
  return launchBareCodex(tunedCommand(model), tunedVariables(model), { ...tunedThread, approvalPolicy: 'never' });
}
