import { useEffect } from 'react';

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Berth`;
    return (): void => {
      document.title = 'Berth';
    };
  }, [title]);
}
