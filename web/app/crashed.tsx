import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Placeholder } from '../ui/placeholder.tsx';

export function Crashed(): ReactNode {
  const reload = (
    <button type="button" className="button" onClick={() => location.reload()}>
      Reload
    </button>
  );
  return (
    <Placeholder icon={CircleAlert} title="This page could not be shown" action={reload}>
      The connection may have dropped, or Berth was updated. Your tasks are kept on the server, and go on running.
    </Placeholder>
  );
}
