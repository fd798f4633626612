import type { ReactNode } from 'react';

export function SafeLink({ href, children }: { href: unknown; children: ReactNode }): ReactNode {
  // A relative link names a file in the sandbox. Followed, it would call Berth with the reader's cookie.
  if (typeof href !== 'string' || !/^(https?:\/\/|mailto:)/i.test(href)) return <span>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
