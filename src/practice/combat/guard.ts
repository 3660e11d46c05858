import { type Move, OPENINGS, type Opening } from "../art/catalogue/index.ts";
import { meterTip, nameTip } from "../items/tooltip.ts";
import type { Connection } from "../players/connection.ts";
import type { RemoteWidget } from "../players/widget.ts";

/** The share of its damage that a blow does against a guard with no opening. */
const GLANCING = 0.3;
/** An opening narrower than this many percent closes. */
const NARROWEST = 5;

/** One fighter's openings, shown as buffs in the fight view. */
export class Guard {
  readonly #openings = new Map<Opening, { readonly widget: RemoteWidget; readonly percent: number }>();

  constructor(
    private readonly view: RemoteWidget,
    private readonly connection: Connection,
    /** The fighter's object, or null for the player. */
    private readonly whose: number | null,
  ) {}

  /** Takes a move: gives the damage that comes through, and then opens up. */
  suffer({ opens }: Move, damage: number, strength = 1): number {
    const closed = [...this.#openings.values()].reduce((share, { percent }) => share * (1 - percent / 100), 1);
    if (opens) {
      const [opening, by] = opens;
      const percent = this.#openings.get(opening)?.percent ?? 0;
      this.#set(opening, percent + Math.min(1, (by * strength) / 100) * (100 - percent));
    }
    return Math.round(damage * strength * (GLANCING + 1 - closed));
  }

  /** Makes a move of its own. */
  recover({ closes = [] }: Move, strength = 1): void {
    for (const opening of closes) this.#set(opening, (this.#openings.get(opening)?.percent ?? 0) / (2 * strength));
  }

  dispose(): void {
    for (const opening of this.#openings.keys()) this.#set(opening, 0);
  }

  #set(opening: Opening, percent: number): void {
    const shown = this.#openings.get(opening)?.widget;
    if (percent < NARROWEST) {
      this.#openings.delete(opening);
      shown?.dispose();
      return;
    }
    const widget = shown ?? this.view.add("buff", ["buff", this.whose], this.connection.bind(OPENINGS[opening].name));
    this.#openings.set(opening, { widget, percent });
    widget.tell("tt", nameTip(this.connection), meterTip(this.connection, percent));
  }
}
