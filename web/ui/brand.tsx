import type { ReactNode } from 'react';
import logo from './logo.svg';

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <img src={logo} alt="" width={22} height={22} />
      Berth
    </span>
  );
}
