import { DataTexture, RepeatWrapping } from "three";
import { packColor, type Rgba } from "../../base/color.ts";
import { contains, type Point } from "../../base/geometry.ts";
import { fromPromise, type Pending } from "../../base/pending.ts";
import type { WorldMap } from "../../game/world/map.ts";
import type { Marking } from "../../game/world/markings.ts";
import { gridOfTile, TILE_SIZE } from "../../protocol/units.ts";
import type { Piece } from "../drawing/piece.ts";
import type { Shape } from "../drawing/shape.ts";
import type { Library } from "../library.ts";
import { BY_ALPHA, type Look, PLAIN, Stage } from "../materials/look.ts";
import { filtered, SMOOTH } from "../materials/textures.ts";
import { Memo } from "../memo.ts";
import type { BuiltCut } from "./cut.ts";
import { CUT_TILES, columnOf, patchIndex, rowOf } from "./patch.ts";
import { Strips } from "./strips.ts";
import { CORNERS, layOut, NEIGHBOURS_BY_SIDE, type Place, placeOf, type Surface } from "./surface.ts";

/** How a kind of marking is drawn. */
interface Paints {
  readonly fill: Look;
  readonly outline?: Look | undefined;
}

interface OverlayKind extends Paints {
  readonly tags: readonly string[];
}

/** A film over the ground and the water, under whatever is seen through. */
const FILM = { stage: Stage.water, blend: BY_ALPHA, writesDepth: false, castsShadow: false };
/** World units by which it floats, and the width of its outline. */
const [LIFT, OUTLINE_WIDTH] = [0.12, 0.9];
const GRID_PIXELS = 32;
const GRID_ALPHA = 90;

/** What is painted on the ground: the server's overlays, the client's own rectangles, and the tile grid. */
export class GroundMarkings {
  readonly #kinds = new Map<number, Pending<OverlayKind>>();
  readonly #colors = new Map<number, Look>();
  readonly #pieces = new Memo<Piece[]>();
  #grid: Paints | undefined;

  constructor(
    private readonly map: WorldMap,
    private readonly library: Library,
  ) {}

  /** Each is built when it first shows on that ground. */
  of(cut: BuiltCut, showGrid: boolean): Piece[] {
    const { map } = this;
    const { origin } = cut.patch;
    const pieces: Piece[] = [];
    const add = (key: object, paints: () => Paints, covers: (tile: Point) => boolean): void => {
      pieces.push(...this.#pieces.get([cut, key], () => paint(cut, paints(), covers)));
    };
    for (const { resource } of map.grid(gridOfTile(origin))?.overlays ?? []) {
      const kind = this.#kindOf(resource).value;
      if (kind?.tags.some((tag) => map.markings.shows(tag)))
        add(
          kind,
          () => kind,
          (tile) => map.overlaysAt(tile).includes(resource),
        );
    }
    for (const marking of map.markings.marked) {
      const { x, y, w, h } = marking.area;
      if (x < origin.x + CUT_TILES && y < origin.y + CUT_TILES && x + w > origin.x && y + h > origin.y)
        add(
          marking,
          () => this.#paintsOf(marking),
          (tile) => contains(marking.area, tile),
        );
    }
    if (showGrid)
      add(
        this,
        () => (this.#grid ??= gridPaints(this.library)),
        () => true,
      );
    return pieces;
  }

  #kindOf(id: number): Pending<OverlayKind> {
    let kind = this.#kinds.get(id);
    if (!kind) {
      const loading = loadOverlay(this.library, id);
      loading.catch((error) => this.library.report(this.library.nameOf(id), error));
      kind = fromPromise(loading);
      this.#kinds.set(id, kind);
    }
    return kind;
  }

  #paintsOf({ fill, outline }: Marking): Paints {
    return { fill: this.#lookOf(fill), outline: outline && this.#lookOf(outline) };
  }

  #lookOf(color: Rgba): Look {
    const { r, g, b, a } = color;
    const look = this.#colors.get(packColor(color)) ?? {
      ...PLAIN,
      ...FILM,
      tint: [r / 255, g / 255, b / 255, a / 255],
    };
    this.#colors.set(packColor(color), look);
    return look;
  }
}

async function loadOverlay(library: Library, id: number): Promise<OverlayKind> {
  const resource = await library.load(id);
  const { tags, fillMaterialId, outlineMaterialId } = resource.require("overlay");
  const lookOf = async (material: number): Promise<Look> => {
    const look = library.look(await library.material(resource, resource.require("mat2", material)));
    return { ...look, ...FILM, blend: look.blend ?? BY_ALPHA };
  };
  const outline = outlineMaterialId < 0 ? undefined : await lookOf(outlineMaterialId);
  return { tags, fill: await lookOf(fillMaterialId), outline };
}

/** A texture, because thin triangles would flicker far away. */
function gridPaints({ decoded: { quality } }: Library): Paints {
  const onLine = (pixel: number): boolean => pixel % GRID_PIXELS === 0 || pixel < GRID_PIXELS;
  const pixels = Uint8Array.from({ length: 4 * GRID_PIXELS ** 2 }, (_, at) =>
    at % 4 < 3 ? 255 : Number(onLine(at >> 2)) * GRID_ALPHA,
  );
  const lines = new DataTexture(pixels, GRID_PIXELS, GRID_PIXELS);
  lines.wrapS = lines.wrapT = RepeatWrapping;
  return { fill: { ...PLAIN, ...FILM, paint: { color: filtered(lines, SMOOTH, quality), translucent: true } } };
}

function paint({ patch, surface }: BuiltCut, { fill, outline }: Paints, covers: (tile: Point) => boolean): Piece[] {
  const covered = (at: number): boolean => covers({ x: patch.origin.x + columnOf(at), y: patch.origin.y + rowOf(at) });
  const squares = new Set<number>();
  for (let y = 0; y < CUT_TILES; y++) {
    for (let at = patchIndex(0, y); at < patchIndex(CUT_TILES, y); at++) if (covered(at)) squares.add(at);
  }
  const pieces = [{ look: fill, order: 1, shape: fillShape([...squares], surface) }];
  if (outline) {
    const shape = outlineShape(squares, surface, (at) => squares.has(at) || covered(at));
    pieces.push({ look: outline, order: 2, shape });
  }
  return pieces.filter(({ shape }) => shape.indices.length > 0);
}

/** Its `uv` counts tiles. */
function fillShape(squares: readonly number[], surface: Surface): Shape {
  const { position, indices } = layOut(squares, surface);
  const uv = new Float32Array((position.length / 3) * 2);
  for (let vertex = 0; vertex * 3 < position.length; vertex++) {
    for (let axis = 0; axis < 2; axis++) uv[vertex * 2 + axis] = position[vertex * 3 + axis]! / TILE_SIZE;
    position[vertex * 3 + 2]! += LIFT;
  }
  return { attributes: { position, uv }, indices };
}

/** A band just inside each side that has no covered square beyond it. */
function outlineShape(squares: Iterable<number>, { heights }: Surface, covered: (at: number) => boolean): Shape {
  const strips = new Strips();
  const across = (corner: number, inward: number): Place[] => {
    const [from, to] = [placeOf(corner, heights[corner]! + 2 * LIFT), placeOf(inward, heights[inward]! + 2 * LIFT)];
    const towards = (axis: 0 | 1 | 2): number => from[axis] + ((to[axis] - from[axis]) * OUTLINE_WIDTH) / TILE_SIZE;
    return [from, [towards(0), towards(1), towards(2)]];
  };
  for (const at of squares) {
    for (let side = 0; side < 4; side++) {
      if (covered(at + NEIGHBOURS_BY_SIDE[side]!)) continue;
      const corner = (step: number): number => at + CORNERS[(side + step) % 4]!;
      strips.add(
        { places: across(corner(0), corner(3)), u: 0, v: 1 },
        { places: across(corner(1), corner(2)), u: 1, v: 1 },
      );
    }
  }
  return strips.finish();
}
