import { type Channel, ScriptError } from '../sandbox/channel.ts';
import { measureDisk } from '../workspace/scripts.ts';

const lowKb = 64 * 1024;

/** What is wrong with the sandbox's disk, if anything. The figures are the sandbox's own word. */
export async function checkDisk(channel: Channel, limitMb: number): Promise<string | null> {
  const output = await channel.run(measureDisk).catch((error: unknown) => {
    if (error instanceof ScriptError) return '';
    throw error;
  });
  const usedKb = [...output.matchAll(/^(\d+)\t/gm)].reduce((sum, [, size]) => sum + Number(size), 0);
  const freeKb = Number(/ (\d+) +\d+% /.exec(output)?.[1]);
  if (usedKb > limitMb * 1024) {
    return `The sandbox uses ${Math.ceil(usedKb / 1024)} MiB of disk, and its limit is ${limitMb}. Have the agent delete files, or raise BERTH_SANDBOX_DISK_MB.`;
  }
  return freeKb < lowKb
    ? "The sandbox's disk is full. Free some space where the sandboxes run, or have the agent delete files."
    : null;
}
