const hidden = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

/** Control characters can reorder or hide code, so that a person approves something other than what they read. */
export function revealControls(code: string): string {
  return code.replace(hidden, (control) => `‹U+${control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`);
}
