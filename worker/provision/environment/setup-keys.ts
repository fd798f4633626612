// Names the result of a setup, so that a task or a spare can find one that it may use.
import { createHmac, hash } from 'node:crypto';
import type { Extras } from '../../git/host/extras.ts';
import type { Mirror } from '../../git/host/mirror.ts';
import type { Base } from '../../git/host/resolve-ref.ts';
import type { ServiceSpec } from '../../sandbox/service-host.ts';
import type { Survey } from '../survey.ts';
import type { Recipe } from './recipe.ts';
import { listNamedFiles } from './setup-cache.ts';

/** Raise this when the same script would leave a different result, so that older results are not used. */
const cacheFormat = 5;

/** What a sandbox runs on. `platform` stands for the image, and `system` for the distribution and the processor. */
export interface Ground {
  platform: string;
  system: string;
}

/** All that a setup's result depends on. */
export interface SetupInputs extends Ground {
  recipe: Recipe;
  services: ServiceSpec[];
  mirror: Mirror | null;
  base: Base;
  survey: Survey | null;
  extras: Extras;
  /** The repository's address, or the commit of an upload that has no repository. */
  source: string | null;
  /** The only user whom the result may serve, if it is not for everybody. */
  audience: string | null;
}

export interface SetupKeys {
  /** Each disk records this. It is empty if there is nothing to set up. */
  identity: string;
  /** The keys of the cached results that would do. A new result is stored under the first. */
  keys: string[];
}

/** The ingredients include secrets, so their hash is keyed. */
function cacheKeyOf(secretKey: string, ingredients: unknown): string {
  return createHmac('sha256', secretKey).update(JSON.stringify(ingredients)).digest('hex').slice(0, 40);
}

export async function findSetupKeys(secretKey: string, inputs: SetupInputs): Promise<SetupKeys> {
  const { recipe, services, mirror, base, survey, extras, source, audience, platform, system } = inputs;
  const { owner, image, setup, variables, secrets, browser } = recipe;
  if (!setup.trim() && !browser) return { identity: '', keys: [] };
  const files = await Promise.all([
    survey?.dependencyFiles(),
    mirror && base.commit && listNamedFiles(mirror.gitDir, base.commit, setup),
  ]);
  // Not all who can read a repository can read its submodules.
  const modules = extras.submodules.map(({ commit, mirror }) => [commit, mirror.source]);
  const ingredients = [
    owner,
    source,
    image,
    setup,
    variables,
    services,
    files,
    modules,
    ...(browser ? ['browser'] : []),
  ];
  const identity = hash('sha256', JSON.stringify(ingredients), 'base64url');
  const shared = cacheKeyOf(secretKey, [cacheFormat, identity, audience, platform, system, secrets]);
  // Setup runs a commit's own code, so what any other branch made is good for that commit alone.
  const keys = base.onDefaultBranch || !base.commit ? [shared] : [cacheKeyOf(secretKey, [shared, base.commit]), shared];
  return { identity, keys };
}
