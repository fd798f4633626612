import { type DragEvent, useState } from 'react';

interface DropProps {
  'data-dropping': boolean;
  onDragOver: (event: DragEvent) => void;
  onDragLeave: () => void;
  onDrop: (event: DragEvent) => void;
}

/** Props that make an element take dropped files. Dragged text is left to the browser. */
export function useDrop(onFiles: (files: File[]) => void): DropProps {
  const [dropping, setDropping] = useState(false);
  const takes = (event: DragEvent): boolean => {
    const files = event.dataTransfer.types.includes('Files');
    if (files) event.preventDefault();
    return files;
  };
  return {
    'data-dropping': dropping,
    onDragOver: (event) => setDropping(takes(event)),
    onDragLeave: () => setDropping(false),
    onDrop: (event) => {
      setDropping(false);
      if (takes(event)) onFiles([...event.dataTransfer.files]);
    },
  };
}
