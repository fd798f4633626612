import { type Static, type TObject, type TProperties, type TSchema, type TUnsafe, Type } from 'typebox';

/** The named schemas of the description. */
export const components: Record<string, TSchema> = {};

type Same<A, B> = [A, keyof A] extends [B, keyof B] ? ([B, keyof B] extends [A, keyof A] ? unknown : never) : never;

/** Names a schema. It compiles only while the schema and the contract's type `T` have the same fields and types. */
export function component<T>(
  name: string,
): <P extends TProperties>(properties: P & Same<Static<TObject<P>>, T>) => TUnsafe<T> {
  return (properties) => {
    components[name] = Type.Object(properties);
    return ref(name);
  };
}

export function ref<T>(name: string): TUnsafe<T> {
  return Type.Unsafe<T>({ $ref: `#/components/schemas/${name}` });
}

export function orNull<S extends TSchema>(schema: S): TUnsafe<Static<S> | null> {
  return Type.Unsafe({ anyOf: [schema, { type: 'null' }] });
}

export function listOf(item: TSchema): TObject {
  return Type.Object({ items: Type.Array(item) });
}

export function pageOf(item: TSchema): TObject {
  return Type.Object({ items: Type.Array(item), next: Next });
}

export const Text = Type.String();
export const MaybeText = orNull(Text);
export const Texts = Type.Array(Text);
export const Count = Type.Number();
export const Flag = Type.Boolean();
export const Time = Type.String({ format: 'date-time' });
export const Uuid = Type.String({ format: 'uuid' });
export const Table = Type.Unsafe<Record<string, unknown>>({ type: 'object', additionalProperties: true });
export const Next = orNull(Type.String({ description: 'Pass as `before` for the next, older page' }));
