import { hexColor } from "../../../base/color.ts";
import { float32 } from "../../../protocol/values/index.ts";
import type { RawLayer } from "../../../resources/container.ts";
import {
  flavourLayer,
  imageLayer,
  materialLayer,
  type Tileset,
  textureLayer,
  tileLayer,
  tilesetLayer,
  tooltipLayer,
} from "../../../resources/write/index.ts";
import { rowsOf } from "../catalogue/tables.ts";
import { ridgeHeightOf, type TileName } from "../catalogue/tiles.ts";
import { edgeTiles, TILE_PIXELS } from "../ground/edges.ts";
import { furrows, slabs, speckled, strata } from "../ground/textures.ts";
import { Picture } from "../kit/index.ts";
import { fern, flowers, heather, reeds, tuft } from "../models/plants.ts";
import { pebbles } from "../models/stones.ts";
import { modelLayers } from "./model.ts";
import { type Entry, matt, OPAQUE_TEXTURE, type Recipe, type Refer, type Tint } from "./recipe.ts";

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
  /** The ground's own colour, and then those of its flecks. */
  readonly colors: readonly [number, ...number[]];
  /** Whether `PATCHES` drift over it. */
  readonly patchy?: true;
  /** What is heard there, and from what share of its tiles. */
  readonly sound?: readonly [name: string, chance: number];
  /** One tile in so many has a sprite, most often the first. */
  readonly scatter?: readonly [rarity: number, ...Flavour[]];
}

/** Sun-dried and lush ground: each a tint, and the range of the tiler's noise in which it shows. */
const PATCHES: readonly { readonly tint: Tint; readonly range: readonly number[] }[] = [
  { tint: [1.13, 1.04, 0.98], range: [0.2, 9] },
  { tint: [0.88, 0.95, 0.98], range: [-9, -0.25] },
];

const EDGES = "gfx/tiles/edges";
const BEDROCK = "gfx/tiles/bedrock";
const CLIFF = "gfx/tiles/ridges/stone";
/** World units of a cliff's height to one repeat of its texture. */
const CLIFF_REPEAT = 26;
/** The real game serves code in these. A client that has none for them scatters them, by the first argument: never. */
const [RIDGE_EDGE, SPRAY] = ["gfx/tiles/flavor/ridge-edge", "gfx/tiles/flavor/wspray"];

function rockFace(id: number, picture: Picture): RawLayer[] {
  return [textureLayer(0, picture.png(), "mipmapped"), materialLayer({ id, parts: [matt(0.62, 0.8), OPAQUE_TEXTURE] })];
}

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

function soundOf(refer: Refer, { sound }: Ground): RawLayer[] {
  return sound ? [flavourLayer({ resource: refer(sound[0]), args: [float32(sound[1])] })] : [];
}

function terrain(title: string, ground: Ground, texture: (...colors: Ground["colors"]) => Picture = speckled): Recipe {
  const patches = ground.patchy ? PATCHES : [];
  const variants = patches.map(({ range }, index) => ["var", index + 1, range.map(float32)]);
  // These are the shares of light that the `gnd` tiler has built in.
  const material = (id: number, tint?: Tint): RawLayer =>
    materialLayer({ id, parts: [matt(0.5, 1, tint), OPAQUE_TEXTURE] });
  return (refer, name) => [
    ...labels(title, ground.colors[0]),
    textureLayer(0, texture(...ground.colors).png(), "mipmapped"),
    material(0),
    ...soundOf(refer, ground),
    ...patches.map(({ tint }, index) => material(index + 1, tint)),
    ...tilerLayers(refer, name, {
      args: [["base", 0], ...variants, ["trans", refer(EDGES)]],
      scatter: scatterOf(refer, ground),
    }),
  ];
}

/** With cliffs, if that ground has them, and along their brinks a roll of turf. */
function tilerLayers(refer: Refer, name: string, { args, scatter }: Omit<Tileset, "tiler">): RawLayer[] {
  const threshold = ridgeHeightOf(name);
  if (!Number.isFinite(threshold)) return [tilesetLayer({ tiler: "trn", args, scatter })];
  const cliff = refer(CLIFF);
  const cliffs = [
    ["rmat", cliff.name, cliff.version, CLIFF_REPEAT],
    ["rthres", threshold],
  ];
  return [
    tilesetLayer({ tiler: "trn-r", args: [...args, ...cliffs], scatter }),
    ...(name === "gfx/tiles/mountain" ? [] : [flavourLayer({ resource: refer(RIDGE_EDGE), args: [float32(0)] })]),
  ];
}

function rock(title: string, ...colors: Ground["colors"]): Recipe {
  return (refer) => [
    ...labels(title, colors[0]),
    ...rockFace(1, strata(...colors)),
    tilesetLayer({
      tiler: "cave",
      args: [
        ["wmat", 1],
        ["gnd", refer(BEDROCK)],
      ],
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

const BEDS = { "gfx/tiles/shallowbed": 0x63bdb8, "gfx/tiles/deepbed": 0x4aa3cc };

/** The tiler darkens the bed with depth, so a bright bed under little water is what makes it look blue. */
function water(title: string, depth: number, bed: keyof typeof BEDS, ground: Ground): Recipe {
  return (refer) => [
    ...labels(title, ground.colors[0]),
    tilesetLayer({ tiler: "water", args: [depth, ["bottom", refer(bed)]], scatter: scatterOf(refer, ground) }),
    ...soundOf(refer, ground),
    flavourLayer({ resource: refer(SPRAY), args: [float32(0)] }),
  ];
}

const TILESETS: Readonly<Record<TileName, Recipe>> = {
  "gfx/tiles/rocks/malachite": rock("Malachite", 0x6f8f80, 0x35d69a, 0x1f8a63),
  "gfx/tiles/rocks/gneiss": rock("Gneiss", 0x8d8783, 0xb5a99f),
  "gfx/tiles/mine": terrain("Mine", { colors: [0x9a8a76, 0x75685a, 0xb5a692], patchy: true, scatter: [7, "pebbles"] }),
  "gfx/tiles/paving/stone": terrain("Paving", { colors: [0xb8b1a1] }, (color) => slabs(color, 8, 0.32)),
  "gfx/tiles/field": field("Field", 0x7d5a3c),
  "gfx/tiles/dirt": terrain("Dirt", { colors: [0xc2a470, 0xa08153, 0xdcc596], scatter: [30, "pebbles"] }),
  "gfx/tiles/mountain": terrain(
    "Rock",
    { colors: [0xa9aca6], patchy: true, scatter: [7, "pebbles", "tuft"] },
    (color) => slabs(color, 4, 0.16),
  ),
  "gfx/tiles/wald": terrain("Forest", {
    colors: [0x678f47, 0x94803f, 0x4a743e],
    patchy: true,
    scatter: [14, "fern", "tuft"],
    sound: ["sfx/practice/birds", 0.004],
  }),
  "gfx/tiles/heath": terrain("Heath", {
    colors: [0x9db060, 0xb07fa6, 0x748748],
    patchy: true,
    scatter: [6, "heather", "tuft"],
  }),
  "gfx/tiles/grass": terrain("Grass", {
    colors: [0x83ad50, 0x679645, 0xa9c868],
    patchy: true,
    scatter: [8, "tuft", "daisies", "buttercups"],
  }),
  "gfx/tiles/beach": terrain("Beach", { colors: [0xe3d09c, 0xd0bb88], scatter: [24, "pebbles"] }),
  "gfx/tiles/water": water("Shallow Water", 2, "gfx/tiles/shallowbed", {
    colors: [0x58a7b4],
    scatter: [28, "reeds"],
    sound: ["sfx/practice/waves", 0.01],
  }),
  "gfx/tiles/deep": water("Deep Water", 3, "gfx/tiles/deepbed", { colors: [0x36769f] }),
};

export const GROUND_ENTRIES: readonly Entry[] = [
  ...rowsOf(TILESETS),
  [CLIFF, () => rockFace(0, strata(0xb3a490, 0x7f9a48, 0x8f8374))],
  [BEDROCK, terrain("Bedrock", { colors: [0x221f22] })],
  [RIDGE_EDGE, () => rockFace(0, speckled(0x7fa04c, 0x5f8438))],
  [SPRAY, () => [tooltipLayer("Spray")]],
  ...rowsOf(BEDS).map(([name, color]): Entry => [name, terrain("Water", { colors: [color] })]),
  ...rowsOf(FLAVOURS).map(
    ([flavour, shape]): Entry => [
      flavourName(flavour),
      (refer) => modelLayers(refer, [{ shape: shape(), finish: "fine" }]),
    ],
  ),
  [
    EDGES,
    () => {
      // The `trn` tiler multiplies its ground by these.
      const white = hexColor(0xffffff);
      return [...edgeTiles(() => white, 0.3, 0.2), tilesetLayer({ tiler: "gnd", args: [] })];
    },
  ],
];
