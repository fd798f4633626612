export function requestKind(method: string): 'command' | 'fileChange' | 'other' {
  if (method === 'item/commandExecution/requestApproval') return 'command';
  return method === 'item/fileChange/requestApproval' ? 'fileChange' : 'other';
}
