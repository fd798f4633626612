import { noFileMentions } from './not-offered.ts';
import { providerId, workspace } from './protocol.ts';

const noProfiles = 'Berth does not offer profiles. Set the approval policy in the browser, or with --approval.';
const hooksWarning = "Berth does not offer a list of the task's hooks here. See its settings in the browser.";
const nothing = { data: [], nextCursor: null };

/**
 * Answers to questions about the server's own machine, account and settings, none of which a task lets a client see.
 */
export const fixedAnswers: Record<string, object> = {
  'account/read': { account: null, userId: null, requiresOpenaiAuth: false, workspaceRouting: null },
  getAuthStatus: { authMethod: null, authToken: null, requiresOpenaiAuth: false },
  'account/bedrock/checkGovCloudRequirements': { isGovCloud: false, shouldWarn: false },
  'modelProvider/list': {
    data: [{ id: providerId, name: 'Berth', canEdit: false, baseUrl: null, settings: { type: 'openai' } }],
    defaultProviderId: providerId,
    canChangeDefault: false,
  },
  'configRequirements/read': { supportsIndependentSpeedModes: false, requirements: null },
  'config/read': {
    config: { model_provider: providerId, projects: { '/workspace': { trust_level: 'trusted' } } },
    origins: {},
    layers: [],
  },
  'collaborationMode/list': {
    data: [
      { name: 'Plan', mode: 'plan', model: null, reasoning_effort: null },
      { name: 'Default', mode: 'default', model: null, reasoning_effort: null },
    ],
  },
  'permissionProfile/list': { data: [{ id: 'Berth', description: noProfiles, allowed: false }], nextCursor: null },
  'plugin/installed': { marketplaces: [noFileMentions], marketplaceLoadErrors: [] },
  'thread/goal/get': { goal: null },
  'hooks/list': { data: [{ cwd: workspace, hooks: [], warnings: [hooksWarning], errors: [] }] },
  'app/list': nothing,
  'mcpServerStatus/list': nothing,
  'experimentalFeature/list': nothing,
  'thread/backgroundTerminals/list': nothing,
  // The terminal UI exits if this is refused, so a notice says instead that nothing was done.
  'thread/backgroundTerminals/clean': {},
};
