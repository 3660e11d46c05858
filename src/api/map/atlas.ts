import type { ExploredMap } from "../../game/explored/explored-map.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import { GRID_TILES } from "../../protocol/units.ts";
import { type Check, check, fields, whole } from "../core/checks.ts";
import type { Scope } from "../core/scope.ts";

/** That of the character on screen. */
export function explorerOf({ client }: Scope): Explorer | undefined {
  return client.current?.explorer;
}

/** The map of the character on screen or, with none, the last that was used. `undefined` until it has been opened. */
export function mapOf(scope: Scope): ExploredMap | undefined {
  const map = explorerOf(scope)?.map ?? scope.client.maps.latest;
  return map?.ready ? map : undefined;
}

export const decimalId: Check<string> = check(
  "an id, as a decimal string",
  (value) => typeof value === "string" && /^-?\d{1,20}$/.test(value),
);

/** A tile within its grid. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

const within = whole(0, GRID_TILES - 1);
export const CELL = ["cell", fields<Cell>({ x: within, y: within })] as const;

export function indexOfCell({ x, y }: Cell): number {
  return x + GRID_TILES * y;
}
