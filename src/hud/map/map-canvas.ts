import { hexColor } from "../../base/color.ts";
import { add, clamp, distance, type Point, type Rect, type Size } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import type { Anchored, Location, Marker } from "../../game/explored/markers.ts";
import { GRID_TILES } from "../../protocol/units.ts";
import {
  type ButtonInput,
  MouseButton,
  NotchCounter,
  type Painter,
  Palette,
  quoteMarkup,
  type Tip,
  trackDrag,
  type WheelInput,
  Widget,
} from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import { GroundLayer } from "./ground-layer.ts";
import { markerPins, movingPins, type Pin, paintPin, pinAt, samePins } from "./pins.ts";
import { markerName } from "./symbols.ts";
import { MAX_ZOOM, MIN_ZOOM, Viewport } from "./viewport.ts";

const UNEXPLORED = hexColor(0x17120d);
const RING = { stroke: Palette.paleGold, width: 2, radius: 13 };
/** The minimap then shows about as far as objects are in sight. */
const FIRST_ZOOM = 1;
/** A press that moves further than this many pixels is a drag, not a click. */
const DRAG_PIXELS = 5;
/** Those of the world, which the maps draw while the world does. */
const WORLD_TAGS = ["cplot", "vlg", "prov"];
/** With more markers in view than this, their names would hide the map. */
const MAX_NAMED_MARKERS = 40;

export interface MapTraits {
  readonly draggable: boolean;
  readonly namesMarkers: boolean;
  /** The preference in which its zoom is remembered. */
  readonly zoomKey: string;
}

/** What was last drawn. */
interface Drawing {
  readonly key: string;
  readonly moving: readonly Pin[];
  readonly pins: readonly Pin[];
}

/** The explored map round the character or round a chosen place. A click on it walks there. */
export class MapCanvas extends Widget {
  override readonly type: string = "MiniMap";
  override solid = true;
  showsMarkers = true;
  /** It is ringed. */
  chosen: Marker | undefined;
  #zoom: number;
  readonly #wheel = new NotchCounter();
  /** The middle, while it does not follow the character. It hangs on a grid, so that a merge does not move it. */
  #pinned: Anchored | undefined;
  #ground: GroundLayer | undefined;
  #drawn: Drawing | undefined;
  #stopWatching: Cancel | undefined;

  constructor(
    protected readonly context: HudContext,
    protected readonly explorer: Explorer,
    size: Size,
    private readonly traits: MapTraits,
  ) {
    super(context.tree, size);
    const saved = Number(this.tree.toolkit.preferences.get(traits.zoomKey));
    this.#zoom = Number.isInteger(saved) ? clamp(saved, MIN_ZOOM, MAX_ZOOM) : FIRST_ZOOM;
  }

  /** A tile is 2^zoom pixels across. */
  get zoom(): number {
    return this.#zoom;
  }

  set zoom(zoom: number) {
    this.#zoom = clamp(zoom, MIN_ZOOM, MAX_ZOOM);
    this.tree.toolkit.preferences.set(this.traits.zoomKey, String(this.#zoom));
  }

  get following(): boolean {
    return this.#pinnedCentre === undefined;
  }

  get centre(): Location | undefined {
    return this.#pinnedCentre ?? this.explorer.here;
  }

  /** `undefined` follows the character. */
  lookAt(location: Location | undefined): void {
    this.#pinned = location && this.explorer.map.markers.anchor(location);
  }

  get viewport(): Viewport | undefined {
    const { centre } = this;
    return centre && new Viewport(centre, this.#zoom, this);
  }

  override draw(painter: Painter): void {
    const { explorer, viewport } = this;
    const { mapPictures } = this.context;
    painter.fill(0, 0, this.w, this.h, UNEXPLORED);
    const moving = this.#movingPins(viewport);
    const markers = viewport && this.showsMarkers ? markerPins(explorer, mapPictures, viewport) : [];
    if (viewport) {
      this.#ground ??= new GroundLayer(mapPictures);
      this.#ground.paint(painter, explorer.map, viewport, this.#tags);
    }
    for (const pin of moving) if (pin.icon) paintPin(painter, pin);
    for (const pin of markers) {
      if (pin.marker === this.chosen) painter.box(pin.x - 13, pin.y - 13, 26, 26, RING);
      paintPin(painter, pin);
    }
    if (this.traits.namesMarkers) this.#paintNames(painter, markers);
    for (const pin of moving) if (!pin.icon) paintPin(painter, pin);
    // A redrawing of one part does not bring the rest up to date.
    const { w, h } = painter.clip;
    if (!this.#stopWatching || (w === this.w && h === this.h)) {
      this.#drawn = { key: this.#keyOf(viewport), moving, pins: [...moving, ...markers] };
    }
    this.#watch();
  }

  override pointerDown(press: ButtonInput): boolean {
    const start = this.centre;
    const drags = this.traits.draggable && press.button !== MouseButton.right;
    let dragging = false;
    trackDrag(this, press, {
      move: (pointer) => {
        dragging ||= drags && distance(pointer, press) > DRAG_PIXELS;
        if (!dragging || !start) return;
        const scale = 2 ** this.#zoom;
        this.lookAt({
          ...start,
          x: start.x - (pointer.x - press.x) / scale,
          y: start.y - (pointer.y - press.y) / scale,
        });
      },
      release: () => {
        const location = this.viewport?.locationAt(press);
        if (!dragging && location) this.clicked(location, pinAt(this.#drawn?.pins ?? [], press), press);
      },
    });
    return true;
  }

  /** Unless it follows the character, the place under the pointer stays there. */
  override wheel(input: WheelInput): boolean {
    const steps = this.#wheel.count(input.notches);
    const under = this.viewport?.locationAt(input);
    this.zoom -= steps;
    if (under && steps !== 0 && !this.following) {
      const scale = 2 ** this.#zoom;
      const [across, down] = [input.x - (this.w >> 1), input.y - (this.h >> 1)];
      this.lookAt({ ...under, x: under.x - across / scale, y: under.y - down / scale });
    }
    return true;
  }

  override tooltipAt(pixel: Point): Tip | undefined {
    const { viewport } = this;
    if (!viewport) return undefined;
    const { grounds, resources } = this.explorer.map;
    const square = viewport.squareAt(pixel);
    const box = viewport.boxOf(square);
    const cellOf = (offset: number): number => Math.floor((offset / box.w) * GRID_TILES);
    const tiling = grounds.tiling(square);
    const name = tiling?.tilesets[tiling.tiles[cellOf(pixel.x - box.x) + GRID_TILES * cellOf(pixel.y - box.y)]!]?.name;
    const ground = name && resources.titleOf(name);
    const title = pinAt(this.#drawn?.pins ?? [], pixel)?.title;
    const lines = [title && `$b{${quoteMarkup(title)}}`, ground && `Terrain: ${quoteMarkup(ground)}`].filter(Boolean);
    return lines.length > 0 ? { markup: lines.join("\n") } : undefined;
  }

  /** Tells the server of a click on the middle of the tile, and on the pin's object if it has one. */
  protected clicked(location: Location, pin: Pin | undefined, press: ButtonInput): void {
    const ground = this.explorer.positionOf(location);
    if (!ground || press.button === MouseButton.middle) return;
    const hit = pin?.object && { objectId: pin.object.id, part: -1 };
    const pixel = add(this.rootBox, press);
    this.explorer.screen.mapView?.click({ ground, hit, pixel, mods: press.mods }, press.button);
  }

  protected get overlayTags(): readonly string[] {
    return [];
  }

  get #pinnedCentre(): Location | undefined {
    return this.#pinned && this.explorer.map.markers.locate(this.#pinned);
  }

  get #tags(): string[] {
    const { markings } = this.explorer.game.world.map;
    return [...WORLD_TAGS.filter((tag) => markings.shows(tag)), ...this.overlayTags];
  }

  #movingPins(viewport: Viewport | undefined): Pin[] {
    return viewport ? movingPins(this.explorer, this.context.mapPictures, viewport, this.showsMarkers) : [];
  }

  /** A name that would run into another is left out. The chosen marker's comes first. */
  #paintNames(painter: Painter, markers: readonly Pin[]): void {
    const chosen = markers.filter(({ marker }) => marker === this.chosen);
    const taken: Rect[] = [];
    for (const { x, y, title = "", marker } of markers.length > MAX_NAMED_MARKERS ? chosen : [...chosen, ...markers]) {
      const block = markerName(this, title);
      const box = { x: x - (block.w >> 1), y: y + (marker?.icon ? 10 : 2), w: block.w, h: block.h };
      const isClear = (other: Rect): boolean =>
        box.x >= other.x + other.w || other.x >= box.x + box.w || Math.abs(other.y - box.y) >= box.h;
      if (!taken.every(isClear)) continue;
      taken.push(box);
      painter.block(block, box.x, box.y);
    }
  }

  #keyOf(viewport: Viewport | undefined): string {
    const { map } = this.explorer;
    const view = viewport && [viewport.segment, viewport.scale, viewport.origin.x, viewport.origin.y];
    const revisions = [map.revision, map.resources.revision, this.context.mapPictures.revision];
    return [view, revisions, map.name.own, this.#tags, this.showsMarkers, this.chosen?.id].join(" ");
  }

  /** It looks for changes from one drawing until it finds one, so a map that nobody sees costs nothing. */
  #watch(): void {
    this.#stopWatching ??= this.listen("tick", () => {
      const { viewport } = this;
      const drawn = this.#drawn!;
      if (drawn.key === this.#keyOf(viewport) && samePins(drawn.moving, this.#movingPins(viewport))) return;
      this.#stopWatching?.();
      this.#stopWatching = undefined;
      this.invalidate();
    });
  }
}
