import AjvCompiler from '@fastify/ajv-compiler';
import type { AnySchema, ValidateFunction } from 'ajv';
import type { FastifySchemaCompiler } from 'fastify';

const customOptions = { coerceTypes: false, removeAdditional: false, allowUnionTypes: true };

/** Fastify's own validators, each compiled when it is first needed. All of them at once are a quarter of a start. */
export function lazyValidators(): FastifySchemaCompiler<AnySchema> {
  const compile = AjvCompiler()({}, { customOptions });
  return ({ schema }) => {
    let validate: ValidateFunction | undefined;
    return (data) => {
      validate ??= compile({ schema });
      return validate(data) || { error: validate.errors ?? [] };
    };
  };
}
