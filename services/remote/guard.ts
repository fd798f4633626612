// No message of a client's reaches a sandbox as it was sent. This says no where saying nothing would mislead.
import { asRecord } from '../contract/index.ts';
import { type Params, RpcError } from './rpc.ts';

export const providerId = 'berth';
export const sandboxPolicy = { type: 'externalSandbox', networkAccess: 'restricted' } as const;

const ownMethods =
  /^(account\/(login|logout|gatewayOAuth\/login|\w+\/setup)|accountSession\/switch|config\/(value\/write|batchWrite)|modelProvider\/(config|default)\/|mcpServer\/oauth|environment\/add)/;
const ownSettings = /^(sandbox|(default_)?permissions|model_provider|\w+_base_url|forced_|cli_auth)/;

function refusal(what: string): RpcError {
  return new RpcError(`Berth sets a task's sandbox policy, provider and credentials, so it refuses ${what}.`);
}

/** Berth's sandbox is as good as the workspace with no network, which clients ask for by default. */
function isOwnPolicy(given: unknown): boolean {
  const { type, networkAccess, writableRoots } = asRecord(given);
  if (type === sandboxPolicy.type) return networkAccess !== 'enabled';
  return type === 'workspaceWrite' && !networkAccess && !(Array.isArray(writableRoots) && writableRoots.length > 1);
}

export function refuseOwnSettings(method: string, params: Params): void {
  const setting = Object.keys(asRecord(params.config)).find((name) => ownSettings.test(name));
  if (ownMethods.test(method)) throw refusal(method);
  if (setting) throw refusal(`the setting ${setting.slice(0, 80)}`);
  if (params.modelProvider && params.modelProvider !== providerId) throw refusal('another provider');
  // A client starts a thread as read-only when it has no wish, and is told the policy in the answer.
  if (params.sandbox === 'danger-full-access' || (params.sandboxPolicy && !isOwnPolicy(params.sandboxPolicy)))
    throw refusal('another sandbox policy');
  if (params.permissions && params.permissions !== ':workspace') throw refusal('another permission profile');
}
