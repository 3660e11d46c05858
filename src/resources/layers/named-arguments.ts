import { Args, asInteger, type Coord, isList, ResourceRef, type Value, ValueMap } from "../../protocol/values/index.ts";
import type { Properties } from "./fields.ts";

/** The resource at `index`, given as a reference or as a name and then a version, and the index after it. */
export function resourceAt(values: readonly Value[], index: number): [ResourceRef, next: number] | undefined {
  const value = values[index];
  if (value instanceof ResourceRef) return [value, index + 1];
  const version = asInteger(values[index + 1]);
  return typeof value === "string" && version !== undefined ? [new ResourceRef(value, version), index + 2] : undefined;
}

/** Values by name, read with the conversions and checks of `Args`. */
export class NamedArguments {
  constructor(private readonly values: Properties) {}

  /**
   * From a material part's or a tiler's list: values in the order of `positions`, of which `res` may be left out;
   * then `[name, value]` lists; and maps anywhere.
   */
  static parse(values: readonly Value[], ...positions: string[]): NamedArguments {
    const named = new Map<string, Value>();
    for (let index = 0; index < values.length; ) {
      const value = values[index]!;
      if (value instanceof ValueMap) {
        for (const [key, entry] of value.entries) named.set(String(key), entry);
        index++;
        continue;
      }
      const position = positions.shift();
      if (position === "res") {
        const found = resourceAt(values, index);
        if (found) named.set(position, found[0]);
        index = found?.[1] ?? index;
        continue;
      }
      if (position !== undefined) named.set(position, value);
      else if (isList(value)) named.set(new Args(value).string(0), resourceAt(value, 1)?.[0] ?? value[1] ?? null);
      index++;
    }
    return new NamedArguments(named);
  }

  integer(name: string, fallback?: number): number {
    return this.#only(name).integer(0, fallback);
  }

  real(name: string, fallback?: number): number {
    return this.#only(name).real(0, fallback);
  }

  flag(name: string, fallback?: boolean): boolean {
    return this.#only(name).flag(0, fallback);
  }

  string(name: string, fallback?: string): string {
    return this.#only(name).string(0, fallback);
  }

  coord(name: string): Coord | undefined {
    return this.values.has(name) ? this.#only(name).coord(0) : undefined;
  }

  resource(name: string): ResourceRef | undefined {
    const value = this.values.get(name);
    return value instanceof ResourceRef ? value : undefined;
  }

  #only(name: string): Args {
    return new Args([this.values.get(name) ?? null]);
  }
}

/** Splits lists that each begin with a name into that name and the rest. */
export function readSettings(values: readonly Value[]): [name: string, Args][] {
  const lists = new Args(values);
  return values.map((_, index) => [lists.list(index).string(0), lists.list(index).from(1)]);
}
