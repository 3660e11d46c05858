import type { ItemKind } from "./items.ts";

/** Something that stands in the world. Lengths are in world units. */
export interface Thing {
  readonly name: string;
  readonly title: string;
  /** The footprint is all within `radius` of a line that runs `reach` ahead of the origin and as far behind it. */
  readonly radius: number;
  readonly reach?: number;
  /** Can be walked through. */
  readonly passable?: true;
  /** How many shapes it comes in: see `stateOf`. One if absent. */
  readonly shapes?: number;
  readonly harvest?: Harvest;
  /** How many logs it gives when it is felled. */
  readonly logs?: number;
  /** The served library that draws it, in place of the default sprite: see `looksOf`. */
  readonly library?: "tree" | "plants";
  /** It has an icon on the map. */
  readonly mapped?: true;
}

export interface Harvest {
  readonly item: ItemKind;
  /** The radial menu's label. */
  readonly verb: string;
  /** What picking leaves: the thing without its fruit (see `stateOf`), nothing, or the thing as it was. */
  readonly leaves: "bare" | "nothing" | "same";
}

const branch: Harvest = { item: "branch", verb: "Take branch", leaves: "same" };

const things = {
  spruce: { name: "gfx/terobjs/trees/spruce", title: "Spruce", radius: 4, shapes: 3, harvest: branch, logs: 2 },
  pine: { name: "gfx/terobjs/trees/pine", title: "Pine", radius: 3, shapes: 3, harvest: branch, logs: 2 },
  birch: { name: "gfx/terobjs/trees/birch", title: "Birch", radius: 3, shapes: 3, harvest: branch, logs: 2 },
  oak: { name: "gfx/terobjs/trees/oak", title: "Oak", radius: 5, shapes: 2, harvest: branch, logs: 2 },
  appleTree: {
    name: "gfx/terobjs/trees/appletree",
    title: "Apple Tree",
    radius: 3,
    harvest: { item: "apple", verb: "Pick apple", leaves: "bare" },
    mapped: true,
  },
  rowan: {
    name: "gfx/terobjs/trees/rowan",
    title: "Rowan",
    radius: 3,
    harvest: { item: "rowanberries", verb: "Pick berries", leaves: "bare" },
    logs: 2,
    library: "tree",
  },
  stump: { name: "gfx/terobjs/trees/sprucestump", title: "Stump", radius: 3.5 },
  log: { name: "gfx/terobjs/trees/sprucelog", title: "Log", radius: 2.5, reach: 9 },
  lingonberryBush: {
    name: "gfx/terobjs/bushes/lingonberry",
    title: "Lingonberry Bush",
    radius: 5,
    harvest: { item: "lingonberries", verb: "Pick berries", leaves: "bare" },
  },
  blueberryBush: {
    name: "gfx/terobjs/bushes/blueberry",
    title: "Blueberry Bush",
    radius: 5,
    harvest: { item: "blueberries", verb: "Pick berries", leaves: "bare" },
  },
  chanterelle: {
    name: "gfx/terobjs/herbs/chanterelle",
    title: "Chanterelle",
    radius: 3,
    passable: true,
    harvest: { item: "chanterelle", verb: "Pick", leaves: "nothing" },
  },
  harebell: {
    name: "gfx/terobjs/herbs/harebell",
    title: "Harebell",
    radius: 2,
    passable: true,
    harvest: { item: "harebell", verb: "Pick", leaves: "nothing" },
  },
  barley: {
    name: "gfx/terobjs/plants/barley",
    title: "Barley",
    radius: 5,
    passable: true,
    harvest: { item: "barley", verb: "Harvest", leaves: "nothing" },
    library: "plants",
  },
  cabbage: {
    name: "gfx/terobjs/plants/cabbage",
    title: "Cabbage",
    radius: 5,
    passable: true,
    harvest: { item: "cabbage", verb: "Harvest", leaves: "nothing" },
  },
  boulder: {
    name: "gfx/terobjs/bumlings/granite",
    title: "Boulder",
    radius: 7,
    shapes: 3,
    harvest: { item: "stone", verb: "Chip stone", leaves: "same" },
  },
  standingStone: { name: "gfx/terobjs/standingstone", title: "Standing Stone", radius: 4, shapes: 3 },
  longhouse: { name: "gfx/terobjs/arch/longhouse", title: "Longhouse", radius: 21, reach: 22 },
  storehouse: { name: "gfx/terobjs/arch/storehouse", title: "Storehouse", radius: 15 },
  /** Pieces laid two tiles apart meet. */
  fence: { name: "gfx/terobjs/arch/fence", title: "Fence", radius: 1, reach: 9 },
  well: { name: "gfx/terobjs/well", title: "Well", radius: 7, mapped: true },
  firePit: { name: "gfx/terobjs/firepit", title: "Fire Pit", radius: 6 },
  bench: { name: "gfx/terobjs/bench", title: "Bench", radius: 2, reach: 5 },
  woodpile: { name: "gfx/terobjs/woodpile", title: "Woodpile", radius: 4, reach: 5 },
  barrel: { name: "gfx/terobjs/barrel", title: "Barrel", radius: 3.2 },
  dryingRack: { name: "gfx/terobjs/dframe", title: "Drying Rack", radius: 4, reach: 9 },
  haystack: { name: "gfx/terobjs/haystack", title: "Haystack", radius: 7 },
  cart: { name: "gfx/terobjs/vehicle/cart", title: "Cart", radius: 7, reach: 7 },
  /** Its origin is at its landward end, and it points out over the water. */
  jetty: { name: "gfx/terobjs/jetty", title: "Jetty", radius: 5 },
  boat: { name: "gfx/terobjs/vehicle/rowboat", title: "Boat", radius: 6, reach: 12 },
  /** Its second shape has the doors open. */
  cupboard: { name: "gfx/terobjs/cupboard", title: "Cupboard", radius: 5, shapes: 2 },
  barterStand: { name: "gfx/terobjs/barterstand", title: "Barter Stand", radius: 7, mapped: true },
  /** The shapes of a stockpile are ever fuller. */
  branchPile: { name: "gfx/terobjs/stockpile-branch", title: "Stockpile of Branches", radius: 5, shapes: 3 },
  stonePile: { name: "gfx/terobjs/stockpile-stone", title: "Stockpile of Stones", radius: 5, shapes: 3 },
  blockPile: { name: "gfx/terobjs/stockpile-wblock", title: "Stockpile of Blocks", radius: 5, shapes: 3 },
  boardPile: { name: "gfx/terobjs/stockpile-board", title: "Stockpile of Boards", radius: 5, shapes: 3 },
  /** Stands for any item that lies on the ground. */
  bundle: { name: "gfx/terobjs/items/bundle", title: "Bundle", radius: 2, passable: true },
} satisfies Record<string, Thing>;

export type ThingKind = keyof typeof things;

export const THINGS: Readonly<Record<ThingKind, Thing>> = things;

/** Mesh ids. An empty state turns on ids 16 to 31, so a thing with no state has its first shape, and fruit. */
export const MESH_ID = { firstShape: 16, fruit: 17 } as const;

/** The id of the mesh that shows a shape, counted from 0. */
export function shapeMeshId(shape: number): number {
  return shape === 0 ? MESH_ID.firstShape : shape;
}

/** The sprite data (a mask of mesh ids) for a thing in one of its shapes, with or without its fruit. */
export function stateOf(shape: number, fruit: "ripe" | "bare" = "ripe"): Uint8Array {
  const mask = (1 << shapeMeshId(shape)) | (fruit === "ripe" ? 1 << MESH_ID.fruit : 0);
  return Uint8Array.of(mask, mask >> 8, mask >> 16);
}

/** A crop is ripe in the last of its stages. */
export const CROP_STAGES = 4;

/** The sprite data for a thing of any kind. `grown` runs from 0 to 1, and shows only in what a library draws. */
export function looksOf(kind: ThingKind, shape: number, fruit: "ripe" | "bare" = "ripe", grown = 1): Uint8Array {
  const { library } = THINGS[kind];
  if (library === "plants") return Uint8Array.of(Math.floor(grown * (CROP_STAGES - 1)));
  // A tree's first bit hides its part 1, the fruit. Its size follows, in percent.
  if (library === "tree") return Uint8Array.of(fruit === "bare" ? 1 : 0, Math.round(30 + 70 * grown));
  return stateOf(shape, fruit);
}

/** What stands in for a tree while it falls, in the tree's shapes. */
export function fallingOf(kind: ThingKind): string {
  return `${THINGS[kind].name}fall`;
}

export const FALLING_SECONDS = 1.8;

/** The woods that a cupboard can be made of: its variable material. */
export const WOODS = { birch: "gfx/terobjs/subst/birch", pine: "gfx/terobjs/subst/pine" } as const;

export function mapIconOf({ name }: Pick<Thing, "name">): string {
  return `gfx/terobjs/mm/${name.split("/").at(-1)}`;
}
