import { parse, stringify } from 'smol-toml';
import { asRecord } from '../../services/contract/index.ts';
import { gatewayPort } from '../relay/protocol.ts';

/** The provider is the gateway, and all that would dial out or never end is off. */
const ownConfig = {
  model_provider: 'berth',
  web_search: 'disabled',
  check_for_update_on_startup: false,
  model_providers: {
    berth: {
      name: 'Berth',
      base_url: `http://127.0.0.1:${gatewayPort}/v1`,
      wire_api: 'responses',
      // Codex reports a retry of the stream, and hides a retry of the request.
      request_max_retries: 0,
      stream_max_retries: 6,
      // The gateway has the timeout, and a request can wait in the relay for a worker.
      stream_idle_timeout_ms: 86_400_000,
    },
  },
  analytics: { enabled: false },
  features: {
    plugins: false,
    apps: false,
    image_generation: false,
    enable_request_compression: false,
    unbounded_connection_retries: false,
  },
  tools: { update_plan: { enabled: true } },
};

/** Codex's `config.toml`: the operator's own TOML, if there is any, under the keys that Berth depends on. */
export function codexConfig(operatorToml = ''): string {
  const given = parse(operatorToml, { integersAsBigInt: 'asNeeded' });
  return stringify({
    ...given,
    ...ownConfig,
    features: { ...asRecord(given.features), ...ownConfig.features },
    tools: { ...asRecord(given.tools), ...ownConfig.tools },
  });
}
