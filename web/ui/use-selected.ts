import { type RefObject, useEffect, useState } from 'react';

/** Whether the reader has selected text in an element. It looks only while `watching`. */
export function useSelected(element: RefObject<Element | null>, watching = true): boolean {
  const [selected, setSelected] = useState(false);
  const listening = watching || selected;
  useEffect(() => {
    if (!listening) return;
    const look = (): void => {
      const selection = getSelection();
      setSelected(
        selection?.type === 'Range' &&
          element.current !== null &&
          selection.getRangeAt(0).intersectsNode(element.current),
      );
    };
    document.addEventListener('selectionchange', look);
    return (): void => document.removeEventListener('selectionchange', look);
  }, [element, listening]);
  return selected;
}
