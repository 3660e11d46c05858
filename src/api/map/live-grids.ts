import { gridOfTile, tileOf } from "../../protocol/units.ts";
import { Collection } from "../core/collection.ts";
import { declareVerbs } from "../core/verbs.ts";
import type { SessionScope } from "../game/session-scope.ts";
import { Position, position } from "../game/world/position.ts";
import { decimalId } from "./atlas.ts";
import { type Grid, isAmong } from "./grid.ts";
import { MapHandles } from "./handles.ts";

/** The grids that one character has loaded. */
export class LiveGrids extends Collection<Grid> {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope, () =>
      [...(within.game?.world.map.grids ?? [])].map(({ id }) => within.scope.single(MapHandles).grid(id)),
    );
    this.#within = within;
  }

  /** The one that holds a position. */
  at(where: Position): Grid | undefined {
    const point = Position.locate(where, this.#within);
    const grid = point && this.#within.game?.world.map.grid(gridOfTile(tileOf(point)));
    return grid && this.scope.single(MapHandles).grid(grid.id);
  }

  /** By the server's id. */
  get(id: string): Grid | undefined {
    return isAmong(this.#within.game?.world.map.grids ?? [], BigInt(id))
      ? this.scope.single(MapHandles).grid(BigInt(id))
      : undefined;
  }
}

declareVerbs(LiveGrids, "LiveGrids", { at: { args: [["position", position]] }, get: { args: [["id", decimalId]] } });
