import { asReal, isList } from "../protocol/values/index.ts";
import type { Resource } from "./resource.ts";

/** What a type of tile means to someone who walks on it. */
export interface TileKind {
  readonly surface: "land" | "shallow" | "deep" | "wall";
  /** Corners that differ by more than this many world units have a cliff between them. Infinite without ridges. */
  readonly ridgeHeight: number;
}

export const PLAIN_LAND: TileKind = { surface: "land", ridgeHeight: Number.POSITIVE_INFINITY };

const DEFAULT_RIDGE_HEIGHT = 20;
/** A step of exactly the threshold is still a slope, however it was rounded. */
const RIDGE_TOLERANCE = 0.01;
/** No tileset says where one can wade. The game's names do: `deep`, `odeep`, `odeeper`. */
const DEEP_WATER = /deep[^/]*$/;
/** The nothing round a house's floor. */
const VOID = "gfx/tiles/nil";

export function tileKindOf(tileset: Resource): TileKind {
  const { tiler, args = [] } = tileset.first("tileset2") ?? {};
  if (tiler === "cave" || tileset.name === VOID) return { ...PLAIN_LAND, surface: "wall" };
  if (tiler === "water") return { ...PLAIN_LAND, surface: DEEP_WATER.test(tileset.name) ? "deep" : "shallow" };
  if (tiler !== "trn-r") return PLAIN_LAND;
  const threshold = asReal(args.filter(isList).findLast(([name]) => name === "rthres")?.[1]);
  return { surface: "land", ridgeHeight: Math.trunc(threshold ?? DEFAULT_RIDGE_HEIGHT) };
}

/** Whether a cliff crosses the side between two tiles, whose ends differ in height by `step`. */
export function breaksSide(step: number, ridgeHeight: number, neighbourRidgeHeight: number): boolean {
  return Math.abs(step) > Math.max(ridgeHeight, neighbourRidgeHeight) + RIDGE_TOLERANCE;
}

/** Takes tile coordinates. */
type Field = (x: number, y: number) => number;

/** Whether a cliff runs through a tile. `heightAt` is of a tile's corner with the lowest x and y, and may be NaN. */
export function isBroken(ridgeHeightAt: Field, heightAt: Field, x: number, y: number): boolean {
  const own = ridgeHeightAt(x, y);
  if (own === Number.POSITIVE_INFINITY) return false;
  const [northWest, northEast] = [heightAt(x, y), heightAt(x + 1, y)];
  const [southWest, southEast] = [heightAt(x, y + 1), heightAt(x + 1, y + 1)];
  return (
    breaksSide(northWest - northEast, own, ridgeHeightAt(x, y - 1)) ||
    breaksSide(northEast - southEast, own, ridgeHeightAt(x + 1, y)) ||
    breaksSide(southWest - southEast, own, ridgeHeightAt(x, y + 1)) ||
    breaksSide(northWest - southWest, own, ridgeHeightAt(x - 1, y))
  );
}
