import type { Rgba } from "../../base/color.ts";
import { add, distance, type Point } from "../../base/geometry.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import { iconKindOf } from "../../game/explored/icons/kinds.ts";
import type { Marker } from "../../game/explored/markers.ts";
import type { GameObject } from "../../game/world/game-object.ts";
import { type Painter, Palette } from "../../ui/index.ts";
import { type Companion, companionsOf } from "./party.ts";
import type { MapPictures } from "./pictures/map-pictures.ts";
import {
  FLAG_MIDDLE,
  headingOf,
  ICON_SIDE,
  type IconLook,
  layerOf,
  paintArrow,
  paintFlag,
  paintMapIcon,
  turnOf,
} from "./symbols.ts";
import type { Viewport } from "./viewport.ts";

/** Further out, the things in sight would be one heap. */
const MAX_ICON_LEVEL = 1;
/** A pin can be clicked within this many pixels of its middle. */
const PIN_REACH = 9;
/** More than a screen can tell apart. */
const MAX_MARKER_PINS = 3000;

/** Something that stands on the map, at a pixel of the widget. */
export interface Pin extends Point {
  readonly title?: string;
  readonly object?: GameObject | undefined;
  readonly marker?: Marker;
  readonly icon?: IconLook | undefined;
  /** Of a character's arrow. */
  readonly color?: Rgba;
  readonly heading?: number | undefined;
}

/** What a server's marker shows, once that has loaded. */
export function markerIcon(explorer: Explorer, pictures: MapPictures, { icon }: Marker): IconLook | undefined {
  const resource = icon && explorer.map.resources.load(icon.resource.name).value;
  if (!icon || !resource) return undefined;
  const variant = iconKindOf(resource.name, resource).variantOf(icon.data, undefined, explorer.game);
  return { resource, variant, picture: pictures.icon(resource) };
}

export function markerPins(explorer: Explorer, pictures: MapPictures, viewport: Viewport): Pin[] {
  const pins: Pin[] = [];
  for (const { x, y, marker } of explorer.map.markers.in(viewport.segment)) {
    const at = viewport.pixelOf({ x: x + 0.5, y: y + 0.5 });
    if (!viewport.shows(at, ICON_SIDE)) continue;
    const object = explorer.serverMarkers.objectOf(marker);
    const pin = { ...at, marker, object, title: marker.name, icon: markerIcon(explorer, pictures, marker) };
    if (pins.push(pin) >= MAX_MARKER_PINS) break;
  }
  return pins;
}

/** The icons of the objects in sight, then the party, and the player last. */
export function movingPins(explorer: Explorer, pictures: MapPictures, viewport: Viewport, markersShow: boolean): Pin[] {
  const { frame, game, screen, serverMarkers } = explorer;
  if (frame?.segment !== viewport.segment) return [];
  const pixelOf = (position: Point): Point => viewport.pixelOf(explorer.locationOf(position, frame)!);
  const view = screen.mapView!;
  const self: Companion = { object: view.player, position: view.centre, color: Palette.white };
  const party = companionsOf(game);
  const own = party.find(({ object }) => object && object === view.player);
  const company = [...party.filter((member) => member !== own), own ?? self];
  const pins: Pin[] = [];
  for (const { object, resource, variant, title } of viewport.level > MAX_ICON_LEVEL ? [] : explorer.icons.shown()) {
    const at = pixelOf(object.position);
    if (!viewport.shows(at, ICON_SIDE) || company.some((member) => member.object === object)) continue;
    if (markersShow && serverMarkers.markerOf(object)) continue;
    const turn = turnOf(resource);
    // The picture's angle counts the other way round from the world's.
    const heading = turn === undefined ? undefined : headingOf(object.facing - turn);
    pins.push({
      ...at,
      object,
      title,
      heading,
      icon: { resource, variant, heading, picture: pictures.icon(resource) },
    });
  }
  pins.sort((a, b) => layerOf(a.icon!.resource) - layerOf(b.icon!.resource));
  for (const { object, position, color } of company) {
    pins.push({ ...pixelOf(position), color, heading: object && headingOf(object.facing) });
  }
  return pins;
}

/** Whether they would be drawn alike. */
export function samePins(a: readonly Pin[], b: readonly Pin[]): boolean {
  const same = (pin: Pin, other: Pin): boolean =>
    pin.x === other.x &&
    pin.y === other.y &&
    pin.heading === other.heading &&
    pin.color === other.color &&
    pin.icon?.picture === other.icon?.picture &&
    pin.icon?.variant === other.icon?.variant;
  return a.length === b.length && a.every((pin, index) => same(pin, b[index]!));
}

export function paintPin(painter: Painter, pin: Pin): void {
  if (pin.icon?.picture) paintMapIcon(painter, pin, pin.icon);
  else if (pin.marker) paintFlag(painter, pin, pin.marker.color ?? Palette.steel);
  else if (pin.color) paintArrow(painter, pin, pin.heading, pin.color);
}

/** The nearest that has a title. Of two as near, the one in front. */
export function pinAt(pins: readonly Pin[], pixel: Point): Pin | undefined {
  let [nearest, least] = [undefined as Pin | undefined, PIN_REACH];
  for (const pin of pins) {
    const gap = distance(pixel, pin.marker && !pin.icon?.picture ? add(pin, FLAG_MIDDLE) : pin);
    if (pin.title !== undefined && gap <= least) [nearest, least] = [pin, gap];
  }
  return nearest;
}
