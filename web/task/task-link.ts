export const panes = { changes: 'Changes', files: 'Files', terminal: 'Terminal', preview: 'Preview' };
export type Pane = keyof typeof panes;

/** What the address says about the view. Each pane reads its own part. */
export interface ViewQuery {
  turn?: string;
  path?: string;
  port?: string;
  /** The pane has the screen to itself. */
  full?: string;
}

export function taskLink(taskId: string, pane: Pane, query: ViewQuery = {}): string {
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return `/tasks/${taskId}/${pane}${search && `?${search}`}`;
}
