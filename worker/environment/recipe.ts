import type { ResourceLimits } from '../../services/contract/index.ts';
import { type EnvironmentRow, settingsOf } from '../../services/store/environments.ts';
import { unseal } from '../../services/store/seal.ts';
import type { Devcontainer } from './devcontainer.ts';

export interface Secret {
  name: string;
  value: string;
  forAgent: boolean;
}

/** How a task's sandbox is made ready: by its environment, or else by its repository's `devcontainer.json`. */
export interface Recipe {
  /** Recipes with different owners never share a cache. */
  owner: string;
  image: string | null;
  setup: string;
  resume: string;
  variables: Record<string, string>;
  secrets: Secret[];
  limits: Partial<ResourceLimits>;
  codexConfig: string;
  /** What to do about a setup that fails. */
  cure: string;
}

export const noRecipe: Recipe = {
  owner: '',
  image: null,
  setup: '',
  resume: '',
  variables: {},
  secrets: [],
  limits: {},
  codexConfig: '',
  cure: '',
};

/** `unreadable` names the secrets that this key does not open. */
export function environmentRecipe(row: EnvironmentRow, secretKey: string): { recipe: Recipe; unreadable: string[] } {
  const { name, repo, network, ...settings } = settingsOf(row);
  const opened = row.secrets.map(({ sealed, ...secret }) => ({ ...secret, value: unseal(secretKey, sealed) }));
  const secrets = opened.filter((secret): secret is Secret => secret.value !== null);
  return {
    recipe: {
      ...settings,
      owner: `${row.id}:${row.cache_epoch}`,
      secrets,
      cure: `Put it right in the environment ${name}, and retry.`,
    },
    unreadable: opened.filter(({ value }) => value === null).map((secret) => secret.name),
  };
}

export function devcontainerRecipe({ image, variables, setup }: Devcontainer): Recipe {
  const cure =
    "It comes from the repository's devcontainer.json. Retry, or give the task an environment, which takes that file's place.";
  return { ...noRecipe, owner: 'devcontainer', image, variables, setup, cure };
}

export function valuesOf(secrets: Secret[]): Record<string, string> {
  return Object.fromEntries(secrets.map(({ name, value }) => [name, value]));
}
