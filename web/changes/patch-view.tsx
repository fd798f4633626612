import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useClient } from '../server/client-context.ts';
import { plural } from '../text/format.ts';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { FileList } from './file-list.tsx';
import { type Patch, readPatch } from './read-patch.ts';

export function PatchView({ taskId, version }: { taskId: string; version: number }): ReactNode {
  const client = useClient();
  const { data, error, refetch } = useQuery({
    queryKey: ['diff', taskId, version],
    queryFn: async ({ signal }): Promise<Patch> => readPatch(await client.readDiff(taskId, { signal })),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    // Patches can be large: neither keep old ones nor compare them.
    gcTime: 0,
    structuralSharing: false,
  });
  if (error) {
    const again = (
      <button type="button" className="button" onClick={() => refetch()}>
        Try again
      </button>
    );
    return <ErrorNotice error={error} action={again} />;
  }
  if (!data) return <Skeleton label="Loading the changes" />;
  return (
    <>
      {data.cut && (
        <Notice tone="neutral">
          These are the first {plural(data.files.length, 'file')}. Download the patch for the rest.
        </Notice>
      )}
      <FileList files={data.files} open />
    </>
  );
}
