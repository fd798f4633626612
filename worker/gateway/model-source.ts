import type { Database } from '../../services/store/database.ts';
import { readSavedModel, type SavedModel } from '../../services/store/settings.ts';
import { ModelError } from './upstream.ts';

export interface ModelSourceSettings {
  /** From `OPENAI_API_KEY` and `OPENAI_BASE_URL`. It wins over what was saved. */
  provider: Omit<SavedModel, 'name'> | null;
  /** `BERTH_MODEL`. */
  modelName: string | null;
  secretKey: string;
}

/** Finds the model that this worker's tasks use. */
export class ModelSource {
  readonly #sql: Database;
  readonly #settings: ModelSourceSettings;
  #lastSaved: SavedModel | 'unreadable' | null = null;

  constructor(sql: Database, settings: ModelSourceSettings) {
    this.#sql = sql;
    this.#settings = settings;
  }

  async read(): Promise<SavedModel> {
    const { provider, modelName, secretKey } = this.#settings;
    if (provider) return { ...provider, name: modelName };
    // A turn goes on while the database is away.
    const saved = await readSavedModel(this.#sql, secretKey).catch((error: unknown) => {
      if (this.#lastSaved) return this.#lastSaved;
      throw error;
    });
    this.#lastSaved = saved;
    if (saved === 'unreadable') {
      throw new ModelError(
        'The saved model key was encrypted with another BERTH_SECRET_KEY. Give every process the same one, or save the key again.',
      );
    }
    if (!saved)
      throw new ModelError('No model is set up. Give an API key on the home page, or set OPENAI_API_KEY, and retry.');
    return { ...saved, name: saved.name ?? modelName };
  }
}
