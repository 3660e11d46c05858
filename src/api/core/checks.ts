import { isPlain, type Language } from "./language.ts";

/** What a verb accepts for one argument. Nothing is coerced. */
export interface Check<T> {
  /** Finishes the sentence "should be …". */
  readonly expected: string;
  /** It may be left out. An explicit `nil` is another matter: see `nilable`. */
  readonly optional?: boolean;
  /** How a binding hands it over, if not as a copy: a table as it is, a string as bytes, or not at all. */
  readonly form?: "opaque" | "bytes" | "typescript";
  accepts(value: unknown, language: Language): value is T;
}

export function check<T>(expected: string, accepts: (value: unknown, language: Language) => boolean): Check<T> {
  return { expected, accepts: accepts as Check<T>["accepts"] };
}

export const text = check<string>("a string", (value) => typeof value === "string");
export const word = check<string>("one word", (value) => typeof value === "string" && /^\S+$/.test(value));
/** It becomes part of a key in the client's preferences. */
export const name = check<string>(
  "a name of 1 to 100 characters, with no control characters",
  (value) => typeof value === "string" && /^\P{Cc}{1,100}$/u.test(value),
);
export const boolean = check<boolean>("true or false", (value) => typeof value === "boolean");
export const number = check<number>("a finite number", Number.isFinite);
export const integer = check<number>("a whole number", Number.isSafeInteger);

/** Any value but `nil`. A table is the caller's own, to be handed back or read through `scope.language`. */
export const opaque: Check<unknown> = {
  ...check("a value", (value) => value !== undefined && value !== null),
  form: "opaque",
};

/** The caller's own table, to be handed back or read through `scope.language`. */
export const table: Check<object> = {
  ...check<object>("a table", (value, language) => language.isTable(value)),
  form: "opaque",
};

/** A Lua string, byte for byte. Bytes that a verb returns become a Lua string in the same way. */
export const bytes: Check<Uint8Array> = {
  ...check<Uint8Array>("bytes", (value) => value instanceof Uint8Array),
  form: "bytes",
};

export function between(low: number, high: number): Check<number> {
  return check(
    `a number from ${low} to ${high}`,
    (value) => typeof value === "number" && value >= low && value <= high,
  );
}

export function whole(low: number, high: number): Check<number> {
  const fits = (value: unknown) => Number.isInteger(value) && (value as number) >= low && (value as number) <= high;
  return check(`a whole number from ${low} to ${high}`, fits);
}

/** Shift 1, Ctrl 2, Alt 4. */
export const modifiers = whole(0, 15);

export function oneOf<const Choice>(choices: readonly Choice[]): Check<Choice> {
  const expected = `one of ${choices.map((choice) => JSON.stringify(choice)).join(", ")}`;
  return check(expected, (value) => choices.includes(value as Choice));
}

export function callback<F>(): Check<F> {
  return check("a function", (value) => typeof value === "function");
}

export function handleOf<H>(kind: abstract new (...args: never[]) => H, expected: string): Check<H> {
  return check(expected, (value) => value instanceof kind);
}

export function listOf<T>(member: Check<T>): Check<readonly T[]> {
  return check(
    `a list in which each is ${member.expected}`,
    (value, language) => Array.isArray(value) && value.every((item) => member.accepts(item, language)),
  );
}

/** A table with names for keys. Lua's empty table arrives as an empty array, and passes. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return isPlain(value) && !(Array.isArray(value) && value.length > 0);
}

/** A table with these fields and no others. */
export function fields<T>(checks: { readonly [Name in keyof T]-?: Check<T[Name]> }): Check<T> {
  const entries = Object.entries<Check<unknown>>(checks);
  const listed = entries.map(([name, field]) => `${name} (${field.optional ? "optional, " : ""}${field.expected})`);
  return check(
    `a table with ${listed.join(", ")}`,
    (value, language) =>
      isRecord(value) &&
      entries.every(([name, field]) => field.accepts(value[name], language)) &&
      Object.keys(value).every((name) => Object.hasOwn(checks, name)),
  );
}

export function either<A, B>(first: Check<A>, second: Check<B>): Check<A | B> {
  const accepts = (value: unknown, language: Language) =>
    first.accepts(value, language) || second.accepts(value, language);
  return { ...first, ...second, ...check<A | B>(`${first.expected} or ${second.expected}`, accepts) };
}

export function optional<T>(inner: Check<T>): Check<T | undefined> {
  const accepts = (value: unknown, language: Language) => value === undefined || inner.accepts(value, language);
  return { ...inner, ...check<T | undefined>(inner.expected, accepts), optional: true };
}

/** For the few arguments where an explicit `nil` means something. It is `null` in TypeScript. */
export function nilable<T>(inner: Check<T>): Check<T | null> {
  const accepts = (value: unknown, language: Language) => value === null || inner.accepts(value, language);
  return { ...inner, ...check<T | null>(`${inner.expected} or nil`, accepts) };
}
