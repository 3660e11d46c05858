import { FULL_TURN, type Point } from "../../../base/geometry.ts";
import type { RawLayer } from "../../../resources/container.ts";
import { footprintLayer, propertiesLayer, tooltipLayer } from "../../../resources/write/index.ts";
import { MESH_ID, shapeMeshId, THINGS, type Thing, type ThingKind } from "../catalogue/index.ts";
import { motionLayer, rigLayer, type Shape } from "../kit/index.ts";
import { longhouse, storehouse } from "../models/buildings.ts";
import { FIRE_RIG, FLICKER, flames, hearth } from "../models/fire.ts";
import { boat, jetty } from "../models/harbour.ts";
import { barley, cabbages, chanterelles, harebells } from "../models/plants.ts";
import { boulder, standingStone } from "../models/stones.ts";
import { apples, appleTree, berries, birch, bush, log, oak, pine, spruce, stump } from "../models/trees.ts";
import { barrel, bench, bundle, cart, dryingRack, fence, haystack, well, woodpile } from "../models/yard.ts";
import { modelLayers, type Part } from "./model.ts";
import { type Entry, rowsOf } from "./recipe.ts";

interface Design {
  /** Is asked for each of the thing's shapes. */
  readonly shape: (variant: number) => Shape;
  readonly finish?: Part["finish"];
  readonly parts?: () => Part[];
  readonly layers?: () => RawLayer[];
}

function bearing(shape: () => Shape, fruit: () => Shape): Design {
  return { shape, parts: () => [{ shape: fruit(), id: MESH_ID.fruit }] };
}

/** Without this, a thing stands on the bed under the water. */
const afloat = (): RawLayer[] => [propertiesLayer({ place: ["surface", "map"] })];
const tilted = (): RawLayer[] => [propertiesLayer({ place: ["incline", "map"] })];

const DESIGNS: Readonly<Record<ThingKind, Design>> = {
  spruce: { shape: spruce },
  pine: { shape: pine },
  birch: { shape: birch },
  oak: { shape: oak },
  appleTree: bearing(appleTree, apples),
  stump: { shape: stump },
  log: { shape: log, layers: tilted },
  lingonberryBush: bearing(
    () => bush("bush"),
    () => berries("berryRed"),
  ),
  blueberryBush: bearing(
    () => bush("appleLeaf"),
    () => berries("berryBlue"),
  ),
  chanterelle: { shape: chanterelles },
  harebell: { shape: harebells, finish: "fine" },
  barley: { shape: barley, finish: "fine" },
  cabbage: { shape: cabbages },
  boulder: { shape: boulder },
  standingStone: { shape: standingStone },
  longhouse: { shape: longhouse },
  storehouse: { shape: storehouse },
  fence: { shape: fence, layers: tilted },
  well: { shape: well },
  firePit: {
    shape: hearth,
    parts: () => [{ shape: flames(), finish: "glowing" }],
    layers: () => [rigLayer(FIRE_RIG), motionLayer(FLICKER)],
  },
  bench: { shape: bench },
  woodpile: { shape: woodpile },
  barrel: { shape: barrel },
  dryingRack: { shape: dryingRack },
  haystack: { shape: haystack },
  cart: { shape: cart },
  jetty: { shape: jetty, layers: afloat },
  boat: { shape: boat, layers: afloat },
  bundle: { shape: bundle },
};

function outline({ radius, reach = 0 }: Thing): Point[] {
  const SIDES = 8;
  return Array.from({ length: SIDES }, (_, side) => {
    const angle = ((side + 0.5) / SIDES) * FULL_TURN;
    return { x: radius * Math.cos(angle) + reach * Math.sign(Math.cos(angle)), y: radius * Math.sin(angle) };
  });
}

export const THING_ENTRIES: readonly Entry[] = rowsOf(THINGS).map(([kind, thing]) => [
  thing.name,
  (refer) => {
    const { shape, finish, parts, layers } = DESIGNS[kind];
    const shapes = Array.from({ length: thing.shapes ?? 1 }, (_, variant) => ({
      shape: shape(variant),
      finish,
      id: thing.shapes ? shapeMeshId(variant) : -1,
    }));
    return [
      tooltipLayer(thing.title),
      ...modelLayers(refer, [...shapes, ...(parts?.() ?? [])]),
      ...(thing.passable ? [] : [footprintLayer({ id: "", polygons: [outline(thing)] })]),
      ...(layers?.() ?? []),
    ];
  },
]);
