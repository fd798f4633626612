// Does the slow part of a start while the person is still typing. The task checks all of it again, so a wrong guess
// costs only time.
import type { Questions } from '../../../services/bus/worker-calls.ts';
import { readEnvironmentRow } from '../../../services/store/environments/environments.ts';
import { findCachedSetup } from '../../../services/store/environments/setup-caches.ts';
import { noExtras } from '../../git/host/extras.ts';
import { planCheckout } from '../../git/sandbox/check-out.ts';
import { environmentRecipe, noRecipe } from '../environment/recipe.ts';
import { findSetupKeys } from '../environment/setup-keys.ts';
import { originOf, type ProvisionDeps } from '../provisioning.ts';
import { surveyCommit } from '../survey.ts';
import type { Pool } from './pool.ts';
import { audienceOf, limitsOf, type Wish } from './spare.ts';

type Draft = Questions['prepare']['params'];

/** Fetches the repository, and works out the spare that the task would want. Null if only a task can say. */
async function guessWish(deps: ProvisionDeps, pool: Pool, draft: Draft, signal: AbortSignal): Promise<Wish | null> {
  const { sql, settings, driver, mirrors, surveys } = deps;
  const { userId, repo, ref, environmentId, autoSetup } = draft;
  const mirror = mirrors.of({ repo, userId });
  const base = await mirror.pin(ref, signal);
  if (!base.commit) return null;
  const survey = await surveyCommit(surveys, mirror, base.commit);
  if (survey.hasExtras || (survey.devcontainer && !environmentId)) return null;
  const row = environmentId ? await readEnvironmentRow(sql, environmentId) : undefined;
  const isAutomatic = autoSetup && settings.autoSetupSeconds > 0;
  const recipe = row
    ? environmentRecipe(row, settings.secretKey).recipe
    : isAutomatic
      ? await survey.autoRecipe()
      : noRecipe;
  const { image } = recipe;
  // A task that takes a spare skips the check that its owner may use the image, which only an admin's choice passes anyway.
  const needsCheck = image !== null && driver.takesImages && row?.owner_id !== null;
  const ground = pool.groundOf(image);
  if (!ground || needsCheck || Object.keys(recipe.services).length > 0) return null;
  const inputs = {
    ...ground,
    recipe,
    services: [],
    mirror,
    base,
    survey,
    extras: noExtras,
    source: repo,
    audience: null,
  };
  const { keys } = await findSetupKeys(settings.secretKey, inputs);
  const cached = keys.length > 0 ? await findCachedSetup(sql, keys) : undefined;
  const checkout = await planCheckout(mirror, base, originOf(repo));
  return {
    audience: audienceOf({ userId, demo: false, repo, environmentId }),
    image,
    limits: limitsOf(recipe),
    contents: { checkout, attributes: survey.attributes, layerId: cached?.layerId ?? null },
  };
}

/** Prepares for the tasks that people are typing, one at a time for each person. */
export class Preparer {
  readonly #deps: ProvisionDeps;
  readonly #pool: Pool;
  readonly #signal: AbortSignal;
  /** Has an entry for each person whose draft is being prepared, with their newest draft if that has yet to begin. */
  readonly #drafts = new Map<string, Draft | undefined>();

  constructor(deps: ProvisionDeps, pool: Pool, signal: AbortSignal) {
    this.#deps = deps;
    this.#pool = pool;
    this.#signal = signal;
  }

  expect(draft: Draft): void {
    const isBusy = this.#drafts.has(draft.userId);
    this.#drafts.set(draft.userId, draft);
    if (!isBusy) void this.#prepareFor(draft.userId);
  }

  async #prepareFor(userId: string): Promise<void> {
    for (let draft = this.#drafts.get(userId); draft; draft = this.#drafts.get(userId)) {
      this.#drafts.set(userId, undefined);
      try {
        const wish = await guessWish(this.#deps, this.#pool, draft, this.#signal);
        if (wish) this.#pool.expect(wish);
      } catch (error) {
        // The task will meet the same error, and show it to its owner.
        this.#deps.log.debug(`Nothing was prepared for a draft: ${String(error)}`);
      }
    }
    this.#drafts.delete(userId);
  }
}
