import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { AuditEntry, Page } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { formatTime } from '../text/format.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { UserName } from '../ui/user-name.tsx';

function describeDetail({ target, address, detail: { fields, ...values } }: AuditEntry): string {
  const given = Object.entries(values).filter(([, value]) => value !== '');
  const pairs = given.map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`);
  return [target, ...pairs, `from ${address}`].filter(Boolean).join(' · ');
}

export function AuditLog(): ReactNode {
  const client = useClient();
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['audit'],
    queryFn: ({ pageParam: before, signal }): Promise<Page<AuditEntry>> => client.team.readAuditLog({ before, signal }),
    initialPageParam: '',
    getNextPageParam: (page): string | null => page.next,
  });
  return (
    <>
      <ol className="audit-log">
        {data?.pages
          .flatMap(({ items }) => items)
          .map((entry) => (
            <li key={entry.id}>
              <span>
                <strong>{entry.userId ? <UserName id={entry.userId} /> : 'A stranger'}</strong>{' '}
                <code>{entry.action}</code>
              </span>
              <time dateTime={entry.at}>{formatTime(entry.at)}</time>
              <small>{describeDetail(entry)}</small>
            </li>
          ))}
      </ol>
      <ErrorNotice error={error} />
      {hasNextPage && (
        <button type="button" className="button quiet" onClick={() => fetchNextPage()}>
          Show older entries
        </button>
      )}
    </>
  );
}
