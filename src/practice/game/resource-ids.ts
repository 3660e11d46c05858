import { ResourceRef } from "../../protocol/values/index.ts";

/** Gives the session id of a resource, and sees to it that whoever is sent the id is told its name. */
export type IdOf = (name: string) => number;

/** Every session gets the same id for a resource, so an object's attributes are encoded once for all who see it. */
export class ResourceIds {
  readonly #ids = new Map<string, number>();

  constructor(private readonly versionOf: (name: string) => number) {}

  id(name: string): number {
    if (!this.#ids.has(name)) this.#ids.set(name, this.#ids.size + 1);
    return this.#ids.get(name)!;
  }

  ref(name: string): ResourceRef {
    return new ResourceRef(name, this.versionOf(name));
  }
}
