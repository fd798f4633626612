import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

/** Fills a pane that has nothing to show, and says why. */
export function Placeholder({ icon: Icon, title, action, children }: Props): ReactNode {
  return (
    <div className="placeholder">
      <Icon />
      <h2>{title}</h2>
      <p>{children}</p>
      {action}
    </div>
  );
}
