/** What a verb accepts for one argument. Nothing is coerced. */
export interface Check<T> {
  /** Finishes the sentence "should be …". */
  readonly expected: string;
  readonly optional?: boolean;
  accepts(value: unknown): value is T;
}

export function check<T>(expected: string, accepts: (value: unknown) => boolean): Check<T> {
  return { expected, accepts: (value): value is T => accepts(value) };
}

export const text = check<string>("a string", (value) => typeof value === "string");
export const number = check<number>("a finite number", Number.isFinite);
export const anything = check<unknown>("a value", (value) => value !== undefined && value !== null);

export function whole(low: number, high: number): Check<number> {
  const fits = (value: unknown) => Number.isInteger(value) && (value as number) >= low && (value as number) <= high;
  return check(`a whole number from ${low} to ${high}`, fits);
}

/** Shift 1, Ctrl 2, Alt 4. */
export const modifiers = whole(0, 15);

export function callback<F>(): Check<F> {
  return check("a function", (value) => typeof value === "function");
}

export function handleOf<H>(kind: abstract new (...args: never[]) => H, expected: string): Check<H> {
  return check(expected, (value) => value instanceof kind);
}

export function either<A, B>(first: Check<A>, second: Check<B>): Check<A | B> {
  return check(`${first.expected} or ${second.expected}`, (value) => first.accepts(value) || second.accepts(value));
}

export function optional<T>(inner: Check<T>): Check<T | undefined> {
  return { ...check(inner.expected, (value) => value === undefined || inner.accepts(value)), optional: true };
}
