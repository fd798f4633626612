import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

export function Spinner(): ReactNode {
  return <LoaderCircle className="spin" />;
}
