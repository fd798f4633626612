import type { TObject, TSchema } from 'typebox';
import type { Role, TaskRight } from '../rules/account.ts';

export const apiPrefix = '/api/v1';

export const bytes = 'application/octet-stream';
export const eventStream = 'text/event-stream';

/** A role that the caller must have, or a right that they must have to the task whose id is in the path. */
type Access = Role | TaskRight | 'anyone';

/** How the OpenAPI document and the manual word each access rule. */
export const accessNotes: Record<Access, string> = {
  anyone: 'Needs no sign-in.',
  member: 'For any member.',
  admin: 'For admins.',
  read: 'For those who may read the task.',
  drive: 'For those who may drive the task.',
  own: "For the task's owner.",
};

/** JSON that fits a schema, or a body of the given media type. */
export type Content = TSchema | `${string}/${string}`;

/** All that there is to know about a route, apart from what its handler does. */
export interface Route {
  /** The route's `operationId` in the OpenAPI document. */
  name: string;
  summary: string;
  /** Whole sentences on what the summary and the schemas leave unsaid. */
  description?: string;
  /** A route for `anyone` is served at the root, so that everything under `apiPrefix` needs a sign-in. */
  access: Access;
  /** The action under which a successful call is written to the audit log. */
  audit?: string;
  /** The limit that each call counts against, in addition to the limit on wrong tokens. */
  rateLimit?: 'newTask' | 'preparation' | 'signIn';
  /** The route starts work or stores much, so it is refused while the data folder's disk is nearly full. */
  needsDisk?: true;
  /** The route ignores query parameters and fields that it does not declare. Other routes refuse them. */
  lenient?: true;
  /** The route is left out of the OpenAPI document. */
  hidden?: true;
  query?: TObject;
  body?: Content;
  /** By status, where null means no body. The lowest status is sent, unless the handler sets another. */
  responses: Record<number, Content | null>;
}

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A route as it is written. By default it has its table's access rule, and answers 204 with no body. */
type Declaration = Pick<Route, 'name' | 'summary'> & Partial<Route>;

type MethodAndPath = `${Method} /${string}`;

/** Makes a misspelt method or field an error. The compiler allows extra keys in an argument whose type it infers. */
type NoStrays<Table> = {
  [Key in keyof Table]: Key extends MethodAndPath ? Record<Exclude<keyof Table[Key], keyof Route>, never> : never;
};

type WithDefaults<Table, Rule> = {
  [Key in keyof Table]: Table[Key] & Omit<{ access: Rule; responses: { 204: null } }, keyof Table[Key]>;
};

/** Declares routes by their method and path. Each `:name` in a path is a parameter, and its value is a string. */
export function routeTable<Rule extends Access, Table extends Record<MethodAndPath, Declaration>>(
  access: Rule,
  table: Table & NoStrays<Table>,
): WithDefaults<Table, Rule> {
  const entries = Object.entries<Declaration>(table as Table);
  const routes = entries.map(([key, route]) => [key, { access, responses: { 204: null }, ...route }]);
  return Object.fromEntries(routes);
}
