import type { ResourceLimits } from '../../services/contract/index.ts';
import { type Layer, type NewLayer, readLayers } from '../../services/store/checkpoints/layers.ts';
import type { Database } from '../../services/store/db/database.ts';
import type { DiskState, DueLayer } from '../codex/run-state.ts';
import type { Step } from '../codex/step.ts';
import { packLooseObjects } from '../git/sandbox/snapshot.ts';
import type { Channel } from '../sandbox/channel.ts';
import type { Summary } from './layer-format.ts';
import { SandboxDisk } from './sandbox-disk.ts';

export type TaskLayer = NewLayer & Summary;

interface DiskContext {
  sql: Database;
  settings: { diskMb: number };
  taskEnvironment: { recipe: { limits: Partial<ResourceLimits> } };
}

const mostLayers = 200;
const fewLayers = 16;
/** Starting afresh reads the whole disk, so a chain may have a layer for each this many bytes of it. */
const bytesForLayer = 1024 * 1024;
const smallBytes = 32 * 1024 * 1024;

export function diskLimitBytes({ taskEnvironment, settings }: DiskContext): number {
  return (taskEnvironment.recipe.limits.diskMb ?? settings.diskMb) * 1024 * 1024;
}

/**
 * Waking applies every layer in a task's chain, so a chain that is long, or far larger than the disk, starts afresh
 * from the setup's layer. That stores little, since the content is in chunks already. The chain is empty if the setup's
 * layer was deleted just after the task took it.
 */
export function chooseParent(chain: Layer[]): string | null {
  const own = chain.filter(({ checkpointId }) => checkpointId !== null);
  const bytes = own.reduce((sum, layer) => sum + layer.bytes, 0);
  const usedBytes = own.at(-1)?.usedBytes ?? 0;
  const longest = Math.min(Math.max(usedBytes / bytesForLayer, fewLayers), mostLayers);
  const isWasteful = own.length >= longest || bytes > smallBytes + 2 * usedBytes;
  return (isWasteful ? chain.find(({ checkpointId }) => checkpointId === null) : chain.at(-1))?.id ?? null;
}

/** Stores what has changed on a task's disk since its last layer. */
export async function saveLayer(
  context: DiskContext,
  { channel, ended }: { channel: Channel; ended: AbortSignal },
  { layerId, setupLayerId, setup }: DiskState,
  due: DueLayer,
): Promise<TaskLayer> {
  const limitBytes = diskLimitBytes(context);
  const parentId = chooseParent(layerId ? await readLayers(context.sql, layerId) : []);
  if (layerId && parentId !== layerId) await packLooseObjects(channel, ended);
  const keep = [layerId ?? [], setupLayerId ?? []].flat();
  const disk = new SandboxDisk(context.sql, channel, ended);
  const saved = await disk.save({ from: parentId, to: due.id, keep }, { limitBytes });
  return { ...saved, ...due, parentId, setup: JSON.stringify(setup), limitBytes };
}

export function recordLayer(step: Step, layer: TaskLayer): void {
  step.layer = layer;
  if (step.session.disk) Object.assign(step.session.disk, { layerId: layer.id, isBusy: layer.isBusy });
  if (layer.problems.length === 0) return;
  const message = `These could not be read, so a fork or another worker will not have them: ${layer.problems.join(', ')}`;
  step.log('warn', message, 'disk:unread');
}
