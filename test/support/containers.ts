import type { ContainerInfo } from 'dockerode';
import { dockerClient } from './hosts/docker.ts';

/** A task's containers, running or not. */
export function taskContainers(taskId: string): Promise<ContainerInfo[]> {
  return dockerClient().listContainers({ all: true, filters: { label: [`berth.task=${taskId}`] } });
}

/** Removes the containers of the installation that these tasks belong to. The engine is shared, so no others. */
export async function removeContainers(taskIds: string[]): Promise<void> {
  const docker = dockerClient();
  const all = await docker.listContainers({ all: true, filters: { label: ['berth.installation'] } });
  const ours = all.filter(({ Labels }) => taskIds.includes(Labels['berth.task'] ?? Labels['berth.sandbox'] ?? ''));
  const installations = new Set(ours.map(({ Labels }) => Labels['berth.installation']));
  const doomed = all.filter(({ Labels }) => installations.has(Labels['berth.installation']));
  await Promise.allSettled(doomed.map(({ Id }) => docker.getContainer(Id).remove({ force: true, v: true })));
}
