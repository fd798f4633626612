export function workspacePath(path: string): string {
  return path.replace(/^\/workspace\/(?=.)/, '');
}
