import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { LiveProvider } from '../live/live-provider.tsx';
import { useSetup } from '../server/use-setup.ts';
import { SignIn } from '../setup/sign-in.tsx';
import { Placeholder } from '../ui/placeholder.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { useApplyTheme } from '../ui/theme.ts';
import { Shell } from './shell.tsx';

export function App(): ReactNode {
  const { data: setup, isFetched } = useSetup();
  useApplyTheme();
  if (setup) {
    return (
      <LiveProvider>
        <Shell setup={setup} />
      </LiveProvider>
    );
  }
  if (setup === null) return <SignIn />;
  if (!isFetched) return <Skeleton label="Loading Berth" />;
  return (
    <Placeholder icon={Unplug} title="Berth is not answering">
      Check that the server is running and can reach its database. This page keeps trying.
    </Placeholder>
  );
}
