import type { Rgba } from "../../base/color.ts";
import type { Point } from "../../base/geometry.ts";
import type { Game } from "../../game/game.ts";
import type { GameObject } from "../../game/world/game-object.ts";

export interface Companion {
  /** Absent out of sight. */
  readonly object: GameObject | undefined;
  readonly position: Point;
  readonly color: Rgba;
}

/** The members of the party whose places are known. */
export function companionsOf(_game: Game): Companion[] {
  return [];
}
