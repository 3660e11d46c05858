import { FULL_TURN, type Point, shortestTurn } from "../../base/geometry.ts";
import type { ResourceData } from "../../protocol/objects/index.ts";
import { centreOfTile, fromWirePosition, tileOf } from "../../protocol/units.ts";
import { Reader, type ResourceKey } from "../../protocol/values/index.ts";
import { ServedRegistry } from "../../resources/served.ts";
import type { ResourceTable } from "../resource-table.ts";

/** Where a building's preview stands while the pointer is over `pointed`. `free` asks for no snapping. */
type PlacementConstraint = (pointed: Point, free: boolean) => { position: Point; angle: number };

const QUARTERS = [0, 1, 2, 3];

/** It follows the pointer from tile to tile, at an angle given in steps of two degrees. */
function fixedAngle(data: Reader): PlacementConstraint {
  const angle = (data.uint8() / 180) * FULL_TURN;
  return (pointed, free) => ({ position: free ? pointed : centreOfTile(tileOf(pointed)), angle });
}

/** It stays in one place, and faces the pointer as nearly as a mask allows: north, east, south, west from bit 0. */
function fixedPlace(data: Reader): PlacementConstraint {
  const position = fromWirePosition(data.coord());
  const mask = data.uint8();
  const angles = QUARTERS.filter((bit) => mask & (1 << bit)).map((bit) => ((bit - 1) * FULL_TURN) / 4);
  return (pointed) => {
    const wanted = Math.atan2(pointed.y - position.y, pointed.x - position.x);
    const offBy = (angle: number): number => Math.abs(shortestTurn(wanted, angle));
    return { position, angle: [...angles].sort((a, b) => offBy(a) - offBy(b))[0] ?? 0 };
  };
}

export const PLACEMENT_CONSTRAINTS = new ServedRegistry("spr", [
  { names: ["ui/plob-fdir"], native: fixedAngle },
  { names: ["ui/plob-dir"], native: fixedPlace },
]);

/**
 * Of the last of a preview's sprite and overlays that has one. With it, the player cannot turn the preview. It loads
 * nothing, and throws if the data is cut short.
 */
export function placementConstraintOf(
  resources: Pick<ResourceTable, "nameOf">,
  sprites: readonly ResourceData<ResourceKey>[],
): PlacementConstraint | undefined {
  return sprites
    .map(({ resource, data }) => PLACEMENT_CONSTRAINTS.named(resources.nameOf(resource) ?? "")?.(new Reader(data)))
    .findLast((constraint) => constraint !== undefined);
}
