import { FULL_TURN, ORIGIN, type Point } from "../../../base/geometry.ts";
import { TILE_SIZE } from "../../../protocol/units.ts";
import type { RawLayer } from "../../../resources/container.ts";
import { footprintLayer, hotSpotLayer, propertiesLayer, tooltipLayer } from "../../../resources/write/index.ts";
import {
  CROP_STAGES,
  FALLING_SECONDS,
  fallingOf,
  MESH_ID,
  plainFormOf,
  rowsOf,
  shapeMeshId,
  THINGS,
  type Thing,
  type ThingKind,
  WOODS,
} from "../catalogue/index.ts";
import { join, type Motion, motionLayer, rigLayer, type Shape, spread } from "../kit/index.ts";
import { longhouse, storehouse } from "../models/buildings.ts";
import { FIRE_RIG, FLICKER, flames, hearth } from "../models/fire.ts";
import { boat, jetty } from "../models/harbour.ts";
import { barley, cabbages, chanterelles, harebells } from "../models/plants.ts";
import { boulder, standingStone } from "../models/stones.ts";
import {
  barterStand,
  blockPile,
  boardPile,
  branchPile,
  cupboard,
  cupboardFittings,
  stonePile,
} from "../models/stores.ts";
import {
  apples,
  appleTree,
  berries,
  birch,
  bush,
  log,
  oak,
  pine,
  rowan,
  rowanberries,
  spruce,
  stump,
} from "../models/trees.ts";
import { barrel, bench, bundle, cart, dryingRack, fence, haystack, well, woodpile } from "../models/yard.ts";
import { firelight } from "./land.ts";
import { modelLayers, type Part, substanceLayers } from "./model.ts";
import type { Entry, Refer } from "./recipe.ts";
import { borrowing } from "./served.ts";

interface Design {
  /** Is asked for each of the thing's shapes. */
  readonly shape: (variant: number) => Shape;
  readonly finish?: Part["finish"];
  readonly materialSlot?: number;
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
  rowan: bearing(rowan, rowanberries),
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
    layers: () => [rigLayer(FIRE_RIG), motionLayer(FLICKER), firelight()],
  },
  bench: { shape: bench },
  woodpile: { shape: woodpile },
  barrel: { shape: barrel },
  dryingRack: { shape: dryingRack },
  haystack: { shape: haystack },
  cart: { shape: cart },
  jetty: { shape: jetty, layers: afloat },
  boat: { shape: boat, layers: afloat },
  cupboard: {
    shape: (open) => cupboard(open === 1),
    materialSlot: 0,
    parts: () => [{ shape: cupboardFittings() }],
  },
  barterStand: { shape: barterStand },
  branchPile: { shape: branchPile },
  stonePile: { shape: stonePile },
  blockPile: { shape: blockPile },
  boardPile: { shape: boardPile },
  bundle: { shape: bundle },
};

function outline({ radius, reach = 0 }: Thing): Point[] {
  const SIDES = 8;
  return Array.from({ length: SIDES }, (_, side) => {
    const angle = ((side + 0.5) / SIDES) * FULL_TURN;
    return { x: radius * Math.cos(angle) + reach * Math.sign(Math.cos(angle)), y: radius * Math.sin(angle) };
  });
}

/** A thing as its icon shows it: whole, and from a corner. */
export function portraitOf(kind: ThingKind): Shape {
  const { shape, parts } = DESIGNS[kind];
  return join(shape(0), ...(parts?.() ?? []).map((part) => part.shape)).yaw(-0.5);
}

/** The meshes, numbered as the sprite that draws them expects. */
function partsOf(kind: ThingKind): Part[] {
  const { library, shapes } = THINGS[kind];
  const { shape, finish, materialSlot, parts } = DESIGNS[kind];
  const extras = parts?.() ?? [];
  if (library === "tree") return [{ shape: shape(0) }, ...extras.map((part) => ({ ...part, id: 1 }))];
  const count = library === "plants" ? CROP_STAGES : (shapes ?? 1);
  const idOf = (variant: number): number => (library === "plants" ? 10 * variant : shapes ? shapeMeshId(variant) : -1);
  return [
    ...Array.from({ length: count }, (_, variant) => ({
      shape: shape(variant),
      finish,
      materialSlot,
      id: idOf(variant),
    })),
    ...extras,
  ];
}

const CLUMPS_TO_A_TILE = 6;

/** For the default sprite, which reads a library's data as a mask: bit 1 is set in a crop's last two stages. */
function plainPartsOf(kind: ThingKind): Part[] {
  const { shape, finish, parts } = DESIGNS[kind];
  if (THINGS[kind].library === "tree")
    return [shape(0), ...(parts?.() ?? []).map((part) => part.shape)].map((each) => ({ shape: each }));
  const field = (stage: number): Shape => spread(CLUMPS_TO_A_TILE, TILE_SIZE / 2, () => shape(stage));
  return [
    { shape: field(0), finish },
    { shape: field(CROP_STAGES - 1), finish, id: 1 },
  ];
}

function thingLayers(refer: Refer, kind: ThingKind, plain = false): RawLayer[] {
  const thing = THINGS[kind];
  const { radius, reach = 0, library } = thing;
  const bounds = { x: -radius - reach, y: -radius, w: 2 * (radius + reach), h: 2 * radius };
  return [
    tooltipLayer(thing.title),
    ...modelLayers(refer, plain ? plainPartsOf(kind) : partsOf(kind)),
    ...(thing.passable ? [] : [footprintLayer({ id: "", polygons: [outline(thing)] }), hotSpotLayer(ORIGIN, bounds)]),
    ...(library && !plain ? [borrowing(refer, library, library === "plants" ? [CLUMPS_TO_A_TILE] : undefined)] : []),
    ...(DESIGNS[kind].layers?.() ?? []),
  ];
}

/** It is down before the motion ends, and lies there until the logs take its place. */
const TOPPLE: Motion = {
  seconds: 2 * FALLING_SECONDS,
  once: true,
  at: (phase) => ({ trunk: { pitch: 1.45 * Math.min(1, (phase / (0.42 * FULL_TURN)) ** 2.5) } }),
};

function fallingLayers(refer: Refer, kind: ThingKind): RawLayer[] {
  const parts = Array.from({ length: THINGS[kind].shapes ?? 1 }, (_, variant) => ({
    shape: DESIGNS[kind].shape(variant).bind("trunk"),
    id: shapeMeshId(variant),
  }));
  return [...modelLayers(refer, parts), rigLayer({ trunk: [[0, 0, 2]] }), motionLayer(TOPPLE)];
}

export const THING_ENTRIES: readonly Entry[] = [
  ...rowsOf(THINGS).map(([kind, { name }]): Entry => [name, (refer) => thingLayers(refer, kind)]),
  ...rowsOf(THINGS)
    .filter(([, { logs }]) => logs)
    .map(([kind]): Entry => [fallingOf(kind), (refer) => fallingLayers(refer, kind)]),
  ...rowsOf(THINGS)
    .filter(([, { library }]) => library)
    .map(([kind, { name }]): Entry => [plainFormOf(name), (refer) => thingLayers(refer, kind, true)]),
  [WOODS.birch, () => substanceLayers("paleWood")],
  [WOODS.pine, () => substanceLayers("pineBark")],
];
