// What a person is told when they use a part of Codex that a task does not have.
import type { Params } from './protocol.ts';

/** The terminal UI hides the cause when one of these calls is refused, so the cause is also sent as a notice. */
const features: [RegExp, string][] = [
  [/^thread\/goal\/(set|clear)$/, 'goals. Put the goal in your message'],
  [/^plugin\/list$/, 'plugins'],
  [/^externalAgentConfig\/detect$/, "an import of another agent's setup"],
  [/^account\/logout$/, 'signing out from here. Use berth logout'],
  [/^feedback\//, "feedback to Codex's makers. Nothing was sent"],
  [/^thread\/realtime\/(start|listVoices)$/, 'voice'],
  [/^thread\/backgroundTerminals\/(clean|terminate)$/, 'stopping background commands from here. Use ! with kill'],
  [/^mcpServerStatus\/list$/, "a list of the task's MCP servers here. See its settings in the browser"],
];

/** The terminal UI also asks for recaps by itself, so this is said only once. */
export const noRecaps = 'Berth does not offer recaps. Ask the agent for one.';

export const noSubAgents =
  "Berth does not offer a view of sub-agents here. Their work is in the task's page in the browser.";

/**
 * The terminal UI's menu of mentions searches for files by itself, with no call that could be refused. It also lists
 * the installed plugins, so this entry of that list is what tells a person why the sandbox's files are missing.
 */
export const noFileMentions: object = {
  name: 'berth',
  path: null,
  interface: null,
  plugins: [
    {
      id: 'files@berth',
      name: 'files',
      source: { type: 'remote' },
      installed: true,
      enabled: true,
      installPolicy: 'NOT_AVAILABLE',
      authPolicy: 'ON_USE',
      interface: {
        displayName: 'Files',
        shortDescription: "Berth does not offer a search of the sandbox's files. Type the path.",
        capabilities: [],
        screenshots: [],
        screenshotUrls: [],
      },
    },
  ],
};

export function explainAbsence(method: string, { ephemeral, threadSource }: Params): string | undefined {
  if (method === 'thread/start' && ephemeral && threadSource === 'system') return noRecaps;
  const [, feature] = features.find(([methods]) => methods.test(method)) ?? [];
  return feature && `Berth does not offer ${feature}.`;
}
