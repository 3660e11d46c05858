import { hexColor } from "../../../base/color.ts";
import { float32 } from "../../../protocol/values/index.ts";
import type { RawLayer } from "../../../resources/container.ts";
import {
  imageLayer,
  materialLayer,
  type Tileset,
  textureLayer,
  tileLayer,
  tilesetLayer,
  tooltipLayer,
} from "../../../resources/write/index.ts";
import type { TileName } from "../catalogue/index.ts";
import { edgeTiles, TILE_PIXELS } from "../ground/edges.ts";
import { flagstones, furrows, type Speckle, speckled } from "../ground/textures.ts";
import { Picture } from "../kit/index.ts";
import { fern, flowers, heather, reeds, tuft } from "../models/plants.ts";
import { pebbles } from "../models/stones.ts";
import { modelLayers } from "./model.ts";
import { type Entry, matt, OPAQUE_TEXTURE, type Recipe, type Refer, rowsOf, type Tint } from "./recipe.ts";

const FLAVOURS = {
  tuft,
  daisies: () => flowers("white"),
  buttercups: () => flowers("gold"),
  heather,
  fern,
  pebbles,
  reeds,
};

type Flavour = keyof typeof FLAVOURS;

interface Ground {
  readonly color: number;
  readonly speckles?: readonly Speckle[];
  /** Two tints that drift over the ground in wide patches. */
  readonly patches?: readonly [Tint, Tint];
  /** One tile in so many has a sprite, most often the first. */
  readonly scatter?: readonly [rarity: number, ...Flavour[]];
}

const EDGES = "gfx/tiles/edges";

const flavourName = (flavour: Flavour): string => `gfx/tiles/flavor/${flavour}`;

function scatterOf(refer: Refer, { scatter }: Ground): Tileset["scatter"] {
  if (!scatter) return undefined;
  const [rarity, ...flavours] = scatter;
  return { rarity, entries: flavours.map((flavour) => ({ resource: refer(flavourName(flavour)), weight: 1 })) };
}

/** The minimap takes a tile's colour from its image. */
function labels(title: string, color: number): RawLayer[] {
  return [tooltipLayer(title), imageLayer(new Picture(4, () => hexColor(color)).png())];
}

function terrain(
  title: string,
  ground: Ground,
  texture = (): Picture => speckled(ground.color, ground.speckles ?? []),
): Recipe {
  const patches = ground.patches ?? [];
  // Where each patch shows, in the tiler's noise.
  const ranges = [
    [float32(0.2), float32(9)],
    [float32(-9), float32(-0.25)],
  ];
  return (refer) => [
    ...labels(title, ground.color),
    textureLayer(0, texture().png(), "mipmapped"),
    // These are the shares of light that the `gnd` tiler has built in.
    ...[undefined, ...patches].map((tint, id) => materialLayer({ id, parts: [matt(0.5, 1, tint), OPAQUE_TEXTURE] })),
    tilesetLayer({
      tiler: "trn",
      args: [["base", 0], ...patches.map((_, index) => ["var", index + 1, ranges[index]!]), ["trans", refer(EDGES)]],
      scatter: scatterOf(refer, ground),
    }),
  ];
}

function field(title: string, color: number): Recipe {
  return () => {
    const colorAt = furrows(color);
    return [
      ...labels(title, color),
      tileLayer({ kind: "g", mask: 0, weight: 1 }, new Picture(TILE_PIXELS, colorAt).png()),
      ...edgeTiles(colorAt, 0.22, 0.01),
      tilesetLayer({ tiler: "gnd", args: [] }),
    ];
  };
}

const BEDS = {
  "gfx/tiles/shallowbed": {
    color: 0x63bdb8,
    speckles: [
      [0x86d0c0, 60, 7, 0.25],
      [0x4ca8b4, 60, 6, 0.25],
    ],
  },
  "gfx/tiles/deepbed": {
    color: 0x4aa3cc,
    speckles: [
      [0x5cb4d2, 50, 9, 0.2],
      [0x3f92c4, 50, 9, 0.2],
    ],
  },
} satisfies Record<string, Ground>;

/** The tiler darkens the bed with depth, so a bright bed under little water is what makes it look blue. */
function water(title: string, depth: number, bed: keyof typeof BEDS, ground: Ground): Recipe {
  return (refer) => [
    ...labels(title, ground.color),
    tilesetLayer({ tiler: "water", args: [depth, ["bottom", refer(bed)]], scatter: scatterOf(refer, ground) }),
  ];
}

const TILESETS: Readonly<Record<TileName, Recipe>> = {
  "gfx/tiles/paving/stone": terrain("Paving", { color: 0xb0a999 }, () => flagstones(0xb8b1a1)),
  "gfx/tiles/field": field("Field", 0x7d5a3c),
  "gfx/tiles/dirt": terrain("Dirt", {
    color: 0xbb9a66,
    speckles: [
      [0xa98656, 70, 7, 0.25],
      [0xcbad78, 70, 6, 0.25],
      [0x94784f, 90, 1.3, 0.5],
      [0xdcc596, 70, 1.2, 0.6],
    ],
    scatter: [30, "pebbles"],
  }),
  "gfx/tiles/mountain": terrain("Rock", {
    color: 0x9d9d92,
    speckles: [
      [0x84888a, 80, 7, 0.3],
      [0xb5b3a6, 80, 5, 0.3],
      [0x8a9a5c, 50, 3, 0.4],
      [0x70747a, 90, 1.3, 0.4],
    ],
    patches: [
      [1.08, 1.06, 1],
      [0.88, 0.93, 0.86],
    ],
    scatter: [9, "pebbles"],
  }),
  "gfx/tiles/wald": terrain("Forest", {
    color: 0x5c8443,
    speckles: [
      [0x4a753f, 80, 7, 0.3],
      [0x74934a, 70, 5, 0.3],
      [0x85733f, 200, 1.4, 0.45],
      [0x40683a, 200, 1.3, 0.4],
    ],
    patches: [
      [1.16, 1.02, 0.95],
      [0.86, 0.94, 1],
    ],
    scatter: [14, "fern", "tuft"],
  }),
  "gfx/tiles/heath": terrain("Heath", {
    color: 0x9aa65a,
    speckles: [
      [0x879a52, 80, 7, 0.3],
      [0xb3b067, 70, 6, 0.3],
      [0xa8809a, 170, 1.8, 0.5],
      [0x748748, 160, 1.3, 0.4],
    ],
    patches: [
      [1.08, 0.96, 1.1],
      [0.92, 1, 0.92],
    ],
    scatter: [8, "heather", "tuft"],
  }),
  "gfx/tiles/grass": terrain("Grass", {
    color: 0x83ad50,
    speckles: [
      [0x73a14b, 90, 7, 0.25],
      [0x96ba58, 90, 6, 0.25],
      [0x679645, 300, 1.2, 0.4],
      [0xa9c868, 260, 1.1, 0.45],
    ],
    patches: [
      [1.14, 1.05, 0.98],
      [0.87, 0.95, 0.98],
    ],
    scatter: [8, "tuft", "daisies", "buttercups"],
  }),
  "gfx/tiles/beach": terrain("Beach", {
    color: 0xe3d09c,
    speckles: [
      [0xd6c08a, 70, 7, 0.3],
      [0xefdfb2, 70, 6, 0.3],
      [0xbfab7e, 90, 1.1, 0.45],
    ],
    scatter: [24, "pebbles"],
  }),
  "gfx/tiles/water": water("Shallow Water", 2, "gfx/tiles/shallowbed", { color: 0x58a7b4, scatter: [28, "reeds"] }),
  "gfx/tiles/deep": water("Deep Water", 3, "gfx/tiles/deepbed", { color: 0x36769f }),
};

export const GROUND_ENTRIES: readonly Entry[] = [
  ...rowsOf(TILESETS),
  ...rowsOf<string, Ground>(BEDS).map(([name, ground]): Entry => [name, terrain("Water", ground)]),
  ...rowsOf(FLAVOURS).map(
    ([flavour, shape]): Entry => [flavourName(flavour), (refer) => modelLayers(refer, [{ shape: shape() }])],
  ),
  [
    EDGES,
    () => {
      // The `trn` tiler multiplies its ground by these.
      const white = hexColor(0xffffff);
      return [...edgeTiles(() => white, 0.42, 0.22), tilesetLayer({ tiler: "gnd", args: [] })];
    },
  ],
];
