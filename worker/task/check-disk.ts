import { SandboxDisk } from '../disk/sandbox-disk.ts';
import { diskLimitBytes } from '../disk/save-layer.ts';
import { ScriptError } from '../sandbox/channel.ts';
import type { RunContext } from './context.ts';
import type { RelayConnection } from './relay-connection.ts';

export interface DiskReading {
  at: number;
  usedBytes: number;
  /** What was free on each of the sandbox's file systems. */
  freeBytes: number[];
}

const mebibyte = 1024 * 1024;
const lowBytes = 64 * mebibyte;
/** Others share the file systems, and what they free can hide what the sandbox writes. */
const longestTrustMs = 120_000;
const lastReadings = new WeakMap<RelayConnection, DiskReading>();

/**
 * Measuring starts a program and walks the disk, where asking what is free costs little. So a reading stands while the
 * free space has moved too little for the sandbox to have neared its limit.
 */
export function stillStands(last: DiskReading, freeBytes: number[], limitBytes: number, now: number): boolean {
  const leewayBytes = (limitBytes - last.usedBytes) / 8;
  const isNear = (free: number, index: number): boolean => Math.abs(free - Number(last.freeBytes[index])) < leewayBytes;
  return now - last.at < longestTrustMs && freeBytes.length > 0 && freeBytes.every(isNear);
}

function unlessFailed(error: unknown): undefined {
  if (!(error instanceof ScriptError)) throw error;
}

/** What is wrong with the sandbox's disk, if anything. The sandbox reports the figures, so they may be false. */
export async function checkDisk(context: RunContext, connection: RelayConnection): Promise<string | null> {
  const { channel, ended } = connection;
  const freeBytes = await channel.freeSpace();
  const limitBytes = diskLimitBytes(context);
  let reading = lastReadings.get(connection);
  if (!reading || !stillStands(reading, freeBytes, limitBytes, Date.now())) {
    const usedBytes = await new SandboxDisk(context.sql, channel, ended).measure().catch(unlessFailed);
    reading = usedBytes === undefined ? undefined : { at: Date.now(), usedBytes, freeBytes };
    if (reading) lastReadings.set(connection, reading);
  }
  if (reading && reading.usedBytes > limitBytes) {
    return `The sandbox uses ${Math.ceil(reading.usedBytes / mebibyte)} MiB of disk, and its limit is ${limitBytes / mebibyte}. Have the agent delete files, or raise BERTH_SANDBOX_DISK_MB.`;
  }
  return Number(freeBytes.at(-1)) < lowBytes
    ? "The sandbox's disk is full. Free some space where the sandboxes run, or have the agent delete files."
    : null;
}
