import type { Rgba } from "../../base/color.ts";
import type { Point } from "../../base/geometry.ts";
import type { Game } from "../../game/game.ts";
import { PartyModel } from "../../game/models/social/party.ts";
import type { GameObject } from "../../game/world/game-object.ts";
import { Palette } from "../../ui/index.ts";

export interface Companion {
  /** Absent out of sight. */
  readonly object: GameObject | undefined;
  readonly position: Point;
  readonly color: Rgba;
}

/** The members of the party whose places are known. */
export function companionsOf({ models, world }: Game): Companion[] {
  const party = models.newest(PartyModel);
  return (party?.members ?? []).flatMap((member) => {
    const position = party?.positionOf(member);
    return position ? { object: world.objects.get(member.id), position, color: member.color ?? Palette.white } : [];
  });
}
