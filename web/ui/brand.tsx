import type { ReactNode } from 'react';

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <img src="/icon.svg" alt="" width={22} height={22} />
      Berth
    </span>
  );
}
