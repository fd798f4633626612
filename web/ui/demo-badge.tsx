import type { ReactNode } from 'react';

export function DemoBadge(): ReactNode {
  return (
    <span className="tag" title="The model's replies are scripted. Codex, the sandbox and the commands are real.">
      Scripted demo
    </span>
  );
}
