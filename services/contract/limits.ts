const mebibyte = 1024 * 1024;

/** What Berth accepts. Past any of these comes a refusal that names the limit. */
export const limits = {
  /** Codex's own limit on one input, in code points. */
  promptCharacters: mebibyte,
  /** Room for the longest prompt with every character escaped. */
  bodyBytes: 16 * mebibyte,
  queuedMessages: 100,
  titleCharacters: 200,
  /** Stored for one command. Codex caps a command's final output at the same size. */
  commandOutputBytes: mebibyte,
  pageItems: 200,
} as const;
