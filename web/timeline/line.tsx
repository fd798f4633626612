import type { ReactNode } from 'react';

interface Props {
  icon: ReactNode;
  aside?: ReactNode;
  children: ReactNode;
}

/** A quiet line of the timeline. */
export function Line({ icon, aside, children }: Props): ReactNode {
  return (
    <div className="line">
      {icon}
      <div className="line-text">{children}</div>
      {aside && <span className="line-aside">{aside}</span>}
    </div>
  );
}
