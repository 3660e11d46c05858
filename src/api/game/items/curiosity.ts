import type { Info, Curiosity as Study } from "../../../game/tooltips/index.ts";
import { Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";

interface Studied {
  readonly info: Info;
  readonly disposed: boolean;
}

/** What studying an item takes and gives. It follows the item's tooltip. */
export class Curiosity extends Handle {
  readonly #item: Studied;

  constructor(scope: Scope, item: Studied) {
    super(scope);
    this.#item = item;
  }

  /** Whether the item is still there, and can still be studied. */
  exists(): boolean {
    return !this.#item.disposed && this.#study !== undefined;
  }

  /** The learning points that it gives. */
  lp(): number | undefined {
    return this.#study?.lp;
  }

  /** Its mental weight. */
  attention(): number | undefined {
    return this.#study?.attention;
  }

  /** The experience points that it costs. */
  cost(): number | undefined {
    return this.#study?.cost;
  }

  /** How long it takes in all, in seconds. */
  time(): number | undefined {
    return this.#study?.time;
  }

  /** The four numbers, as a plain table. */
  info(): Study | undefined {
    return this.#study && { ...this.#study };
  }

  get #study(): Study | undefined {
    return this.#item.info.facts.curiosity;
  }
}

declareVerbs(Curiosity, "Curiosity", {});
