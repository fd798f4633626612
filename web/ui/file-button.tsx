import { type ReactNode, useRef } from 'react';

interface Props {
  label: string;
  className: string;
  accept?: string;
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

export function FileButton({ label, className, accept, onFiles, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={label}
        title={label}
        onClick={() => input.current?.click()}
      >
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </>
  );
}
