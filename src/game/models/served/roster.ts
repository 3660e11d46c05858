import { requireRoom } from "../../../base/collections.ts";
import type { Point } from "../../../base/geometry.ts";
import { type Args, Coord, Uid, type Value } from "../../../protocol/values/index.ts";
import { type ModelContext, ServerModel } from "../../server/model.ts";
import { ButtonWindows } from "./button-windows.ts";

/** The largest herds have a few hundred head. */
const MAX_ANIMALS = 20_000;

export const Trait = { male: 1, young: 2, dead: 4, pregnant: 8, lactating: 16, owned: 32, mine: 64 } as const;

interface Species {
  readonly title: string;
  /** The numbers of a row, after its flags. A title that ends in `%` is a share of the animal's own quality. */
  readonly figures: readonly string[];
}

const CATTLE = ["Quality", "Meat", "Milk", "Meat %", "Milk %", "Hide %", "Breeding"];
const WOOLLY = ["Quality", "Meat", "Milk", "Wool", "Meat %", "Milk %", "Wool %", "Hide %", "Breeding"];

/** By widget kind. Of an animal that is not known, only the quality can be told. */
export const SPECIES: Readonly<Record<string, Species>> = {
  "gfx/hud/rosters/cow": { title: "Cattle", figures: CATTLE },
  "gfx/hud/rosters/goat": { title: "Goats", figures: WOOLLY },
  "gfx/hud/rosters/horse": { title: "Horses", figures: [...CATTLE, "Endurance", "Stamina", "Metabolism"] },
  "gfx/hud/rosters/pig": { title: "Pigs", figures: [...CATTLE, "Snout"] },
  "gfx/hud/rosters/sheep": { title: "Sheep", figures: WOOLLY },
  "gfx/hud/rosters/teimdeer": { title: "Teimdeer", figures: CATTLE },
  "ui/croster": { title: "Animals", figures: ["Quality"] },
};

export interface Animal {
  /** Unsigned, as its object carries it. */
  readonly id: bigint;
  /** As the server wrote it, and wants it back. */
  readonly wireId: Value;
  readonly name: string;
  readonly group: number;
  /** Bits of `Trait`. */
  readonly traits: number;
  readonly figures: readonly number[];
}

/** One species' page of the livestock roster. */
export class RosterModel extends ServerModel {
  readonly species = SPECIES[this.kind]!;
  readonly #changed = this.emitter();
  readonly onChange = this.#changed.event;
  readonly #animals = new Map<bigint, Animal>();
  readonly #marked = new Set<bigint>();

  get animals(): Animal[] {
    return [...this.#animals.values()];
  }

  get(id: bigint): Animal | undefined {
    return this.#animals.get(id);
  }

  isMarked({ id }: Animal): boolean {
    return this.#marked.has(id);
  }

  /** Marks are this client's alone. */
  mark(animals: readonly Animal[], marked: boolean): void {
    for (const { id } of animals) this.#marked[marked ? "add" : "delete"](id);
    this.#changed.emit();
  }

  /** Takes them off the roster. The animals themselves stay. */
  removeMarked(): void {
    const marked = this.animals.filter((animal) => this.isMarked(animal));
    if (marked.length > 0) this.send("rm", ...marked.map(({ wireId }) => wireId));
  }

  click({ wireId }: Animal, button: number, mods: number, pixel: Point): void {
    this.send("click", wireId, button, mods, Coord.of(pixel));
  }

  override receive(name: string, args: Args): boolean {
    if (name !== "add" && name !== "upd" && name !== "rm") return false;
    const [wireId = null] = args.values;
    const whole = wireId instanceof Uid ? wireId.value : typeof wireId === "bigint" ? wireId : BigInt(args.integer(0));
    const id = BigInt.asUintN(64, whole);
    if (name === "rm") {
      this.#animals.delete(id);
      this.#marked.delete(id);
    } else {
      if (!this.#animals.has(id)) requireRoom(this.#animals.size, MAX_ANIMALS, "animals");
      const figures = this.species.figures.map((_, index) => args.real(4 + index, 0));
      const [group, traits] = [args.integer(2, 0), args.integer(3, 0)];
      this.#animals.set(id, { id, wireId, name: args.string(1), group, traits, figures });
    }
    this.#changed.emit();
    return true;
  }
}

/** The names that stand over animals while the roster is open. From `models.shared`. */
export class Herds {
  constructor(private readonly context: ModelContext) {}

  labelOf(animalId: bigint): { readonly name: string; readonly group: number; readonly marked: boolean } | undefined {
    const { models } = this.context;
    if (!models.shared(ButtonWindows).isOpen("croster")) return undefined;
    for (const roster of models.all(RosterModel)) {
      const animal = roster.get(animalId);
      if (animal) return { name: animal.name, group: animal.group, marked: roster.isMarked(animal) };
    }
    return undefined;
  }
}
