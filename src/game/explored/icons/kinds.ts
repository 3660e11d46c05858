import type { Rgba } from "../../../base/color.ts";
import type { Resource } from "../../../resources/resource.ts";
import { ServedRegistry } from "../../../resources/served.ts";
import type { Game } from "../../game.ts";
import type { GameObject } from "../../world/game-object.ts";
import { PLAYER_ICON } from "./player.ts";

/** One of the ways that an icon's resource can show. Each has its own line in the settings. */
export interface IconVariant {
  /** It is saved with the player's choices. */
  readonly key: string;
  /** Follows the icon's title. */
  readonly suffix?: string;
  readonly tint?: Rgba;
}

export interface IconKind {
  readonly variants: readonly IconVariant[];
  /** A marker has no object. */
  variantOf(data: Uint8Array, object: GameObject | undefined, game: Game): IconVariant;
}

const ONLY: IconVariant = { key: "" };
/** The resource's picture as it is, which also stands in for served code that is not known. */
const PLAIN: IconKind = { variants: [ONLY], variantOf: () => ONLY };

export const MAP_ICONS = new ServedRegistry<IconKind>("mapicon", [PLAYER_ICON]);

/** Before the resource has loaded, only its name is looked at. */
export function iconKindOf(name: string, resource: Resource | undefined): IconKind {
  return (resource ? MAP_ICONS.find(resource) : MAP_ICONS.named(name)) ?? PLAIN;
}

/** Whether its picture lets the things that have it leave a lasting marker, and whether they do so unasked. */
export function markingOf(resource: Resource): "never" | "optional" | "usual" {
  const mark = resource.first("image")?.properties.get("mm/mark");
  return mark === 2 ? "usual" : mark === 1 ? "optional" : "never";
}
