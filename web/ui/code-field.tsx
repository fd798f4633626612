import { type ReactNode, useId } from 'react';

interface Props {
  label: string;
  hint: ReactNode;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

export function CodeField({ label, hint, onChange, ...textarea }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        aria-describedby={`${id}-hint`}
        onChange={({ target }) => onChange(target.value)}
        {...textarea}
      />
      <small id={`${id}-hint`}>{hint}</small>
    </div>
  );
}
