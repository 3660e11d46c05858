import type { Rgba } from "../../base/color.ts";
import type { Size } from "../../base/geometry.ts";
import type { Thing } from "./thing.ts";

/** A thing with a number, whose meaning is that of the list that it is in. */
export interface Measure {
  readonly thing: Thing;
  readonly amount: number;
}

export interface Food {
  /** These three are fractions of 1. */
  readonly energy: number;
  readonly hunger: number;
  readonly satiation: number;
  /** Each thing's resource has a `foodev` layer. */
  readonly events: readonly Measure[];
  readonly effects: readonly { readonly facts: Facts; readonly chance: number }[];
  /** Places, from 0, in the character's list of satiations. */
  readonly types: readonly number[];
}

export interface Curiosity {
  readonly lp: number;
  readonly attention: number;
  readonly cost: number;
  /** In seconds. */
  readonly time: number;
}

/** The chance that a gilding holds runs from `least` to `most` with these attributes. */
export interface GildingChance {
  readonly least: number;
  readonly most: number;
  readonly attributes: readonly Thing[];
}

export interface Ingredient {
  readonly what: Thing | string;
  readonly share?: number;
}

export interface Source {
  readonly thing: Thing;
  readonly sources: readonly Source[];
}

export type ElixirEffect =
  | { readonly kind: "raises"; readonly thing: Thing }
  | { readonly kind: "heals"; readonly thing: Thing; readonly into?: Thing }
  | { readonly kind: "shortens" | "lengthens" };

/** What a tooltip says. Where several of its entries state the same thing, lists are joined and otherwise the last counts. */
export interface Facts {
  /** Takes the place of the thing's own name. */
  readonly name?: string;
  readonly isStack?: boolean;
  /** Plain text. */
  readonly lines?: readonly string[];
  /** Markup, or a thing whose description is meant. */
  readonly descriptions?: readonly (string | Thing)[];
  readonly quality?: number;
  readonly starred?: boolean;
  readonly amount?: number;
  /** How full a vessel is. */
  readonly level?: { readonly cur: number; readonly max: number; readonly color?: Rgba };
  /** `cur` rises with use. */
  readonly wear?: { readonly cur: number; readonly max: number };
  readonly contents?: readonly { readonly label?: string; readonly facts: Facts }[];
  /** In cells. */
  readonly inventorySize?: Size;
  /** The wedge over an icon, 0..1. */
  readonly progress?: number;
  /** In game seconds. The wedge runs from one to the other. */
  readonly expiry?: { readonly start: number; readonly end: number };
  /** The bar under a buff, 0..1. */
  readonly meter?: number;
  readonly stages?: readonly { readonly label: string; readonly done: number }[];
  /** What marks a wound in its list. */
  readonly severity?: string;

  readonly food?: Food;
  /** Each amount is the share of the food type's worth that is left. */
  readonly satiates?: readonly Measure[];
  /** Each amount is a bonus to a food type, as a fraction. */
  readonly drinks?: readonly Measure[];
  /** A drink that is having its effect, with the sips left. */
  readonly drunk?: readonly (Measure & { readonly bonuses: readonly Measure[] })[];
  /** Of tableware, as fractions. */
  readonly feast?: { readonly hungerReduction: number; readonly eventBonus: number };
  readonly curiosity?: Curiosity;

  readonly armor?: { readonly hard: number; readonly soft: number };
  /** Changes to attributes. */
  readonly modifiers?: readonly Measure[];
  readonly gilding?: GildingChance & {
    readonly slotsLeft: number;
    readonly gildings: readonly { readonly thing: Thing; readonly facts: Facts }[];
  };
  readonly asGilding?: GildingChance & { readonly facts: Facts };
  /** A bit for each equipment slot that it fits. */
  readonly fitsSlots?: number;
  readonly damage?: number;
  /** These two are fractions of 1. */
  readonly penetration?: number;
  readonly grievous?: number;
  /** The attributes that give an attack its weight. */
  readonly attackWeights?: readonly Thing[];

  /** Of a recipe. A negative amount is none in particular. */
  readonly inputs?: readonly (Measure & { readonly optional: boolean })[];
  /** Of one input or product of a recipe. */
  readonly optional?: boolean;
  /** Who has picked it for a recipe. */
  readonly reservedBy?: "me" | "another";
  readonly ingredients?: readonly Ingredient[];
  readonly smokedWith?: readonly Ingredient[];
  readonly madeFrom?: readonly Source[];
  readonly elixirEffects?: readonly ElixirEffect[];

  /** The object that a tag stands for. */
  readonly tagged?: number;
  readonly leashed?: boolean;
  readonly onBelt?: boolean;
}
