import type { Rgba } from "../../base/color.ts";
import { distance, type Point, subtract } from "../../base/geometry.ts";
import {
  cornerOf,
  type Location,
  type MarkerLook,
  NEW_MARKER_COLOR,
  type Marker as Stored,
} from "../../game/explored/markers.ts";
import { MAX_MARKER_NAME } from "../../protocol/hmap/index.ts";
import { centreOfTile, gridOfTile, tileOf } from "../../protocol/units.ts";
import { boolean, check, handleOf } from "../core/checks.ts";
import { Collection, type Filter, filterParameter } from "../core/collection.ts";
import { ApiError, Handle, type Property } from "../core/handle.ts";
import { type Color, color, snapshot, toRgba } from "../core/shapes.ts";
import { declareVerbs } from "../core/verbs.ts";
import { SessionScope } from "../game/session-scope.ts";
import { Position, position } from "../game/world/position.ts";
import { explorerOf, mapOf } from "./atlas.ts";
import type { MapHandles } from "./handles.ts";
import type { Segment } from "./segments.ts";

export interface MarkerInfo {
  readonly name: string;
  readonly type: "player" | "system";
  readonly seg: string;
  readonly tc: Point;
  readonly color?: Rgba;
  readonly onmap?: boolean;
  readonly icon?: string;
  /** These three are there while it is in the segment of the character on screen. */
  readonly x?: number;
  readonly y?: number;
  readonly dist?: number;
}

/** A pin on the explored map: the player's own, with a colour, or the server's, with an icon. */
export class Marker extends Handle {
  readonly #handles: MapHandles;
  readonly #stored: Stored;

  constructor(handles: MapHandles, stored: Stored) {
    super(handles.scope);
    this.#handles = handles;
    this.#stored = stored;
  }

  static storedOf(marker: Marker): Stored {
    return marker.#stored;
  }

  protected override get identity(): string {
    return this.#stored.name;
  }

  /** Whether the map still has it. */
  exists(): boolean {
    return this.#live !== undefined;
  }

  /** Its label. */
  name(): string | undefined {
    return this.#live?.name;
  }

  /** `player` or `system`. */
  type(): "player" | "system" | undefined {
    return this.#live && (this.#stored.icon ? "system" : "player");
  }

  /** The middle of its tile, in the form to store. */
  position(): Position | undefined {
    const location = this.#location;
    const place = location && mapOf(this.scope)?.places.at(location.segment, gridOfTile(location));
    if (location && place) {
      return new Position(this.scope, {
        gridId: String(place.id),
        ...centreOfTile(subtract(location, cornerOf(place))),
      });
    }
    const [point, session] = [this.#point, this.scope.client.current];
    return point && session && new Position(SessionScope.of(this.scope, session), point);
  }

  /** Its tile in its segment. A merge changes it, so do not store it. */
  segmentTile(): Point | undefined {
    const location = this.#location;
    return location && { x: location.x, y: location.y };
  }

  /** The segment that it is in. */
  segment(): Segment | undefined {
    const location = this.#location;
    return location && this.#handles.segment(location.segment);
  }

  /** In world units from the character on screen, if that is in its segment. */
  distance(): number | undefined {
    const point = this.#point;
    const centre = explorerOf(this.scope)?.screen.mapView?.centre;
    return point && centre && distance(point, centre);
  }

  /** The name of a system marker's icon. */
  icon(): string | undefined {
    return this.#live?.icon?.resource.name;
  }

  /** The colour of a player's marker. */
  get color(): Property<this, Rgba | undefined, [color: Color]> {
    const read = () => this.#live?.color && toRgba({ ...this.#live.color });
    return this.property(read, (value: Color) => this.#edit("color", { color: toRgba(value) }));
  }

  /** Whether a player's marker also stands in the world. */
  get onMap(): Property<this, boolean | undefined, [shown: boolean]> {
    const read = () => this.#live?.color && (this.#live.inWorld ?? false);
    return this.property(read, (inWorld: boolean) => this.#edit("onMap", { inWorld }));
  }

  /** A snapshot. */
  info(): MarkerInfo | undefined {
    const location = this.#location;
    if (!location) return undefined;
    return snapshot<MarkerInfo>({
      name: this.#stored.name,
      type: this.#stored.icon ? "system" : "player",
      seg: String(location.segment),
      tc: { x: location.x, y: location.y },
      ...{ color: this.color(), onmap: this.onMap(), icon: this.icon(), dist: this.distance() },
      ...this.#point,
    });
  }

  get #live(): Stored | undefined {
    return mapOf(this.scope)?.markers.has(this.#stored) ? this.#stored : undefined;
  }

  get #location(): Location | undefined {
    return this.#live && mapOf(this.scope)?.markers.locate(this.#stored);
  }

  get #point(): Point | undefined {
    const location = this.#location;
    return location && explorerOf(this.scope)?.positionOf(location);
  }

  #edit(verb: string, changes: Partial<MarkerLook>): void {
    if (this.#stored.icon)
      throw new ApiError(`Marker.${verb}: a system marker is the server's, and cannot be changed.`);
    mapOf(this.scope)?.markers.edit(this.#stored, changes);
  }
}

declareVerbs(Marker, "Marker", {
  color: { permission: "map.marker", args: [["color", color]] },
  onMap: { permission: "map.marker", args: [["shown", boolean]] },
});

/** The markers of the explored map. They are the player's, and outlast the addon that adds them. */
export class Markers extends Collection<Marker> {
  readonly #handles: MapHandles;
  constructor(handles: MapHandles) {
    const { scope } = handles;
    const members = (): Marker[] => [...(mapOf(scope)?.markers ?? [])].map((stored) => handles.marker(stored));
    super(scope, members, (marker) => marker.name());
    this.#handles = handles;
  }

  /** The one that passes the filter and is closest to the character on screen, within that character's segment. */
  nearest(filter?: Filter<Marker>): Marker | undefined {
    let [nearest, least] = [undefined as Marker | undefined, Number.POSITIVE_INFINITY];
    for (const marker of this.list(filter)) {
      const reach = marker.distance() ?? least;
      if (reach < least) [nearest, least] = [marker, reach];
    }
    return nearest;
  }

  /** Adds a gold marker of the player's. Nil until the map has that ground. */
  add(name: string, where: Position): Marker | undefined {
    const markers = mapOf(this.scope)?.markers;
    const form = where.info();
    const { current } = this.scope.client;
    // Beyond the explored ground a position has no grid, but the character on screen may still know where it is.
    const point = Position.locate(where, current && SessionScope.of(this.scope, current));
    const location = form
      ? markers?.locate({ origin: BigInt(form.gridId), tile: tileOf(form) })
      : point && explorerOf(this.scope)?.locationOf(point);
    const stored = location && markers?.addAt(location, { name, color: NEW_MARKER_COLOR });
    return stored && this.#handles.marker(stored);
  }

  /** Deletes a marker for good. One that is gone is left alone. */
  remove(marker: Marker): this {
    mapOf(this.scope)?.markers.remove(Marker.storedOf(marker));
    return this;
  }
}

const label = check<string>(
  `a name of at most ${MAX_MARKER_NAME} characters`,
  (value) => typeof value === "string" && value.length <= MAX_MARKER_NAME,
);

declareVerbs(Markers, "Markers", {
  nearest: { args: [filterParameter()] },
  add: {
    permission: "map.marker",
    args: [
      ["name", label],
      ["position", position],
    ],
  },
  remove: { permission: "map.marker", args: [["marker", handleOf(Marker, "a Marker")]] },
});
