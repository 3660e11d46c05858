import type { Rect } from "../../base/geometry.ts";
import { type Cover, covers } from "../../protocol/hmap/index.ts";
import { GRID_CELLS, GRID_TILES } from "../../protocol/units.ts";
import { text } from "../core/checks.ts";
import { Collection } from "../core/collection.ts";
import { Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { snapshot } from "../core/shapes.ts";
import { declareVerbs } from "../core/verbs.ts";
import { CELL, type Cell, indexOfCell, mapOf } from "./atlas.ts";
import type { Grid } from "./grid.ts";

export interface MaskInfo {
  readonly tag: string;
  /** Its id. */
  readonly grid: string;
  readonly count: number;
  readonly area?: Rect;
}

/** A grid's overlays, each with its tags. One whose resource is still loading has none. */
function taggedCovers(scope: Scope, grid: Grid): { readonly cover: Cover; readonly tags: readonly string[] }[] {
  const map = mapOf(scope);
  return (map?.grounds.of(BigInt(grid.id()))?.covers ?? []).map((cover) => ({
    cover,
    tags: map?.resources.tagsOf(cover.resource.name) ?? [],
  }));
}

/** The tiles of a grid that the overlays with one tag covered. */
export class Mask extends Handle {
  readonly #grid: Grid;
  readonly #tag: string;

  constructor(scope: Scope, grid: Grid, tag: string) {
    super(scope);
    this.#grid = grid;
    this.#tag = tag;
  }

  protected override get identity(): string {
    return `${this.#tag}@${this.#grid.id()}`;
  }

  /** Such as `cplot` for personal claims. */
  tag(): string {
    return this.#tag;
  }

  /** The grid that it is of. */
  grid(): Grid {
    return this.#grid;
  }

  /** Whether its grid still has that tag. */
  exists(): boolean {
    return this.#covers.length > 0;
  }

  /** Whether it covers the tile at `x` and `y` from 0 to 99. */
  covers(cell: Cell): boolean | undefined {
    const all = this.#covers;
    return all.length > 0 ? all.some((cover) => covers(cover, indexOfCell(cell))) : undefined;
  }

  /** How many tiles it covers. */
  count(): number | undefined {
    return this.info()?.count;
  }

  /** The smallest box of tiles that holds it. */
  area(): Rect | undefined {
    return this.info()?.area;
  }

  /** A snapshot. */
  info(): MaskInfo | undefined {
    const all = this.#covers;
    if (all.length === 0) return undefined;
    let [count, left, top, right, bottom] = [0, GRID_TILES, GRID_TILES, 0, 0];
    for (let cell = 0; cell < GRID_CELLS; cell++) {
      if (!all.some((cover) => covers(cover, cell))) continue;
      count++;
      left = Math.min(left, cell % GRID_TILES);
      right = Math.max(right, (cell % GRID_TILES) + 1);
      bottom = Math.floor(cell / GRID_TILES) + 1;
      top = Math.min(top, bottom - 1);
    }
    const area = count > 0 ? { x: left, y: top, w: right - left, h: bottom - top } : undefined;
    return snapshot({ tag: this.#tag, grid: this.#grid.id(), count, area });
  }

  get #covers(): Cover[] {
    return taggedCovers(this.scope, this.#grid).flatMap(({ cover, tags }) => (tags.includes(this.#tag) ? cover : []));
  }
}

declareVerbs(Mask, "Mask", { covers: { args: [CELL] } });

/** The masks of one grid, by tag. It is empty until the grid and its overlays' resources have loaded. */
export class Masks extends Collection<Mask> {
  constructor(scope: Scope, grid: Grid) {
    const byTag = new Map<string, Mask>();
    const members = (): Mask[] =>
      [...new Set(taggedCovers(scope, grid).flatMap(({ tags }) => tags))].sort().map((tag) => {
        if (!byTag.has(tag)) byTag.set(tag, new Mask(scope, grid, tag));
        return byTag.get(tag)!;
      });
    super(scope, members, (mask) => mask.tag());
  }

  /** Nil for a tag that the grid does not have. */
  get(tag: string): Mask | undefined {
    return this.list().find((mask) => mask.tag() === tag);
  }
}

declareVerbs(Masks, "Masks", { get: { args: [["tag", text]] } });
