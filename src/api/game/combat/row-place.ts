import { Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";

/** A place in a row, whatever lies in it. */
export abstract class RowPlace extends Handle {
  readonly #within: SessionScope;
  readonly #slot: number;

  constructor(within: SessionScope, slot: number) {
    super(within.scope);
    this.#within = within;
    this.#slot = slot;
  }

  protected get within(): SessionScope {
    return this.#within;
  }

  protected override get identity(): number {
    return this.index();
  }

  /** From 1. */
  index(): number {
    return this.#slot + 1;
  }

  /** The server's number for it, from 0. */
  wire(): number {
    return this.#slot;
  }
}

declareVerbs(RowPlace, "RowPlace", {});

/** The first `count()` places of a row, each the same object every time. */
export function placesOf<Place extends RowPlace>(make: (slot: number) => Place, count: () => number): () => Place[] {
  const places: Place[] = [];
  return () => {
    const wanted = count();
    while (places.length < wanted) places.push(make(places.length));
    return places.slice(0, wanted);
  };
}
