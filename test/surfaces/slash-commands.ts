import { berthCommand, eventually, openScreen, signedIn } from '../support/index.ts';

const refused = /Berth\s[\s\S]*does\s+not\s+offer/;

/**
 * Every command in the pinned Codex's menu, and what the screen shows after it. A list is a series of steps: text to type
 * after the command, then keys to press, each followed by what must show.
 */
export const slashCommands: Record<string, RegExp | (string | RegExp)[]> = {
  agents: /Command Center/,
  approve: /No recent auto-review denials/,
  archive: ['', /Archive this session\?/, 'Down Enter', /Command Center/],
  cd: [' /tmp', /not supported for remote workspaces/],
  clear: /^(?![\s\S]*Earlier answer)[\s\S]*Ask Codex/,
  compact: /Context compacted/i,
  config: /Changes save automatically/,
  copy: /Copy whole response/,
  daemon: /Not connected to the local background server/,
  delete: ['', /Delete this session\?/, 'Down Enter', /Command Center/],
  diff: /\+changed/,
  exit: /exit code 0/,
  experimental: /No experimental features/,
  export: /Export conversation/,
  feedback: /How was this\?/,
  fork: /Fork created/,
  goal: [' Do it', refused],
  hooks: refused,
  ide: /IDE context could not be enabled/,
  import: refused,
  init: /• Done\./,
  keymap: /All configurable shortcuts/,
  logout: refused,
  mcp: refused,
  memories: ['', /Enable memories\?/, 'Enter', refused],
  mention: refused,
  model: ['', /Select Model/, 'Down Enter', /Select Reasoning/, 'Enter', /still\s+holds\s+for\s+this\s+task/],
  new: /^(?![\s\S]*Earlier answer)[\s\S]*Ask Codex/,
  permissions: refused,
  pets: /Pets are unavailable in this tmux pane/,
  plan: /Plan mode \(/,
  plugins: ['', /Failed to load plugins/, 'Escape', refused],
  presets: /No presets saved/,
  ps: /No background terminals/,
  pwd: /working directory: \/workspace/,
  raw: /Raw output mode on/,
  rc: /Remote control requires the local background server/,
  recap: refused,
  rename: [' Renamed', /\/workspace · Renamed/],
  resume: /Resume a previous session[\s\S]*ago/,
  review: ['', /Select a review preset/, 'Down Enter', /review finished/i],
  side: /Berth[\s\S]*side conversations/,
  skills: /List skills/,
  status: /Token usage/,
  statusline: /Configure Status Line/,
  stop: refused,
  subagents: /Select an agent to watch/,
  theme: /Syntax Theme/i,
  title: /Configure Terminal Title/,
  tui: /TUI mode for next launch/,
  vim: /Vim mode enabled/,
  voice: /Sign in with ChatGPT to use voice/,
  warnings: /No warnings/,
};

/** Opens a task in `berth tui`, and waits until the UI takes keys, which it drops in its first moments. */
export async function openTui(server, id) {
  const screen = await openScreen([...berthCommand, 'tui', id], signedIn(server));
  const clear = () => screen.press('C-u').then(() => screen.shows('› Ask Codex'));
  await screen.shows(/GPT.*\/workspace/);
  await eventually(() => screen.press('x').then(async () => /› x/.test(await screen.read())));
  await clear();
  return {
    ...screen,
    clear,
    /** Closes the view that shows this text. */
    dismiss: (text) => screen.press('Escape').then(() => eventually(async () => !(await screen.read()).includes(text))),
  };
}

/** Goes down the menu of commands, one at a time, until it comes round to the first again. */
export async function readMenu(screen) {
  const names = [];
  await screen.press('-l', '/');
  for (;;) {
    const name = await eventually(async () => {
      const chosen = /^› \/([\w-]+) +\S/m.exec(await screen.read())?.[1];
      return chosen !== undefined && chosen !== names.at(-1) && chosen;
    });
    if (name === names[0]) break;
    names.push(name);
    await screen.press('Down');
  }
  await screen.clear();
  return names.sort();
}
