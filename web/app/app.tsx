import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSetup } from '../server/use-setup.ts';
import { SignIn } from '../setup/sign-in.tsx';
import { Placeholder } from '../ui/placeholder.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { Shell } from './shell.tsx';

export function App(): ReactNode {
  const { data: setup, isFetched } = useSetup();
  if (setup) return <Shell setup={setup} />;
  if (setup === null) return <SignIn />;
  if (!isFetched) return <Skeleton label="Loading Berth" />;
  return (
    <Placeholder icon={Unplug} title="Berth is not answering">
      Check that the server is running and can reach its database. This page keeps trying.
    </Placeholder>
  );
}
