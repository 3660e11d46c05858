import type { Paint } from "../kit/index.ts";
import type { SignKind } from "../models/signs.ts";
import type { AnimalKind } from "./creatures.ts";
import type { ItemKind } from "./items.ts";
import type { ThingKind } from "./things.ts";

/** What a picture shows. Where an item and a thing share a name, it is the item. */
export type Emblem = SignKind | ItemKind | ThingKind | AnimalKind;

/** A resource that is a picture with a name, and perhaps a description in rich-text markup. */
export interface Card {
  readonly name: string;
  readonly title: string;
  readonly emblem: Emblem;
  /** The colour behind the emblem. */
  readonly tint: Paint;
  readonly text?: string | undefined;
}

export function card(name: string, title: string, emblem: Emblem, tint: Paint, text?: string): Card {
  return { name, title, emblem, tint, text };
}

export const METERS = {
  health: card("gfx/hud/meter/hp", "Health", "heart", "red"),
  stamina: card("gfx/hud/meter/stam", "Stamina", "drop", "blue"),
  energy: card("gfx/hud/meter/nrj", "Energy", "bolt", "yellow"),
};

export const CURSORS = {
  attack: card("gfx/hud/curs/atk", "Attack", "sword", "red"),
  destroy: card("gfx/hud/curs/kreuz", "Destroy", "hammer", "red"),
  describe: card("gfx/hud/curs/describe", "Describe", "bubble", "teal"),
  inspect: card("gfx/hud/curs/study", "Inspect", "lens", "teal"),
  reap: card("gfx/hud/curs/harvest", "Reap", "sickle", "yellow"),
};

/** On the map, beside the icons of things and animals. */
export const MAP_SIGNS = {
  villager: card("gfx/terobjs/mm/villager", "Villager", "bubble", "teal"),
  landmark: card("gfx/terobjs/mm/landmark", "Landmark", "banner", "yellow"),
};
