import { superclassName } from "./class-file.ts";
import type { Resource } from "./resource.ts";

/** Where the official client calls a resource's Java: the name of an entry in its `codeentry` layer. */
export type ServedRole =
  | "wdg"
  | "uimsg"
  | "msg"
  | "tt"
  | "ispr"
  | "pagina"
  | "spr"
  | "sprmod"
  | "rlink"
  | "objdelta"
  | "mat"
  | "matpart"
  | "pose"
  | "tile"
  | "flavor"
  | "wtr"
  | "mapicon";

/** What stands in for one piece of served Java. */
export interface Served<T> {
  /** The resources that it is, or the libraries that those are built on. */
  readonly names: readonly string[];
  /** The classes that an entry may name or extend, in full. */
  readonly classes?: readonly string[];
  readonly native: T;
}

/** Recognises served code of one role without running it. */
export class ServedRegistry<T> {
  readonly #byName: ReadonlyMap<string, T>;
  readonly #byClass: ReadonlyMap<string, T>;

  constructor(
    readonly role: ServedRole,
    readonly entries: readonly Served<T>[],
  ) {
    this.#byName = new Map(entries.flatMap(({ names, native }) => names.map((name) => [name, native])));
    this.#byClass = new Map(entries.flatMap(({ classes = [], native }) => classes.map((name) => [name, native])));
  }

  /** Needs nothing loaded. */
  named(name: string): T | undefined {
    return this.#byName.get(name);
  }

  /** By its name, then by the class that its entry names or those that it extends, then by the libraries that it uses. */
  find(resource: Resource): T | undefined {
    const named = this.named(resource.name);
    const layer = resource.all("codeentry").find(({ entries }) => entries.has(this.role));
    if (named !== undefined || !layer) return named;
    return [
      ...lineageOf(resource, layer.entries.get(this.role)!.className).map((name) => this.#byClass.get(name)),
      ...layer.libraries.map(({ name }) => this.named(name)),
    ].find((native) => native !== undefined);
  }
}

/** A class, then its superclasses up to the first one that the resource does not hold. */
export function lineageOf(resource: Resource, className: string): string[] {
  const files = new Map(resource.all("code").map((code) => [code.className, code.classFile]));
  const lineage = new Set([className]);
  for (const name of lineage) {
    const file = files.get(name);
    const above = file && superclassName(file);
    if (above) lineage.add(above);
  }
  return [...lineage];
}
