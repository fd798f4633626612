/** One line for each field and each allowed value. A named schema's fields are listed under its own name. */
function fieldsOf(schema, at: string): string[] {
  if (!schema) return [];
  if (schema.$ref) return [`${at}: ${schema.$ref.split('/').at(-1)}`];
  const values = (schema.enum ?? (schema.const ? [schema.const] : [])).map((value) => `${at} = ${value}`);
  const types = [schema.type ?? []]
    .flat()
    .filter((type) => type !== 'object' && type !== 'array' && values.length === 0);
  return [
    ...values,
    ...types.map((type) => `${at}: ${type}`),
    ...(schema.anyOf ?? []).flatMap((each) => fieldsOf(each, each.title ? `${at}(${each.title})` : at)),
    ...fieldsOf(schema.items, `${at}[]`),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, each]) => {
      const inner = fieldsOf(each, `${at}.${name}`);
      return inner.length > 0 ? inner : `${at}.${name}`;
    }),
  ];
}

function promisesOfRoute(route: string, { operationId, parameters, requestBody, responses }): string[] {
  const body = requestBody?.content['application/json']?.schema;
  const query = parameters.filter((each) => each.in === 'query');
  const needs = [...(body?.required ?? []), ...query.filter(({ required }) => required).map(({ name }) => name)];
  const replies = Object.entries(responses).filter(([status]) => status !== 'default');
  return [
    route,
    `${route} is ${operationId}`,
    ...needs.map((name) => `${route} needs ${name}`),
    ...query.map(({ name }) => `${route} ?${name}`),
    ...fieldsOf(body, `${route} body`),
    ...replies.flatMap(([status, { content }]) => {
      const fields = fieldsOf(content?.['application/json']?.schema, `${route} ${status}`);
      return fields.length > 0 ? fields : `${route} ${status}`;
    }),
  ];
}

/** What an OpenAPI description promises to programs, as lines that a later release must still have. */
export function promisesOf({ paths, components }): string[] {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, each]) =>
      promisesOfRoute(`${method.toUpperCase()} ${path.replace('/api/v1', '')}`, each),
    ),
  );
  const named = Object.entries(components.schemas).flatMap(([name, schema]) => fieldsOf(schema, name));
  return [...new Set([...routes, ...named])].sort();
}
