import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  icon?: ReactNode;
  value: string;
  choices: [value: string, label: string][];
  onChange: (value: string) => void;
}

/** The browser's own menu, behind a chip that is only as wide as what is chosen. */
export function Select({ label, icon, value, choices, onChange }: Props): ReactNode {
  return (
    <span className="select" title={label}>
      {icon}
      <span className="truncate" aria-hidden>
        {choices.find(([each]) => each === value)?.[1] ?? value}
      </span>
      <ChevronDown />
      <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
        {choices.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}
