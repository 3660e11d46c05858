import { encodeGrid, heightLayer, idLayer, splitGrid, tileLayer } from "../../src/protocol/map/index.ts";
import { AttributeType, encodeAttribute, encodeDeltas } from "../../src/protocol/objects/index.ts";
import { GRID_CELLS } from "../../src/protocol/units.ts";
import { ResourceRef } from "../../src/protocol/values/index.ts";
import {
  footprintLayer,
  materialLayer,
  tilesetLayer,
  tooltipLayer,
  writeContainer,
} from "../../src/resources/write/index.ts";

export const PLAYER = 7;

const box = (w, h) => [
  { x: -w, y: -h },
  { x: w, y: -h },
  { x: w, y: h },
  { x: -w, y: h },
];
const solid = (w, h) => [footprintLayer({ id: "", polygons: [box(w, h)] })];

const LAYERS = {
  "gfx/borka/body": [],
  "gfx/borka/idle": [],
  "gfx/borka/wave": [],
  "gfx/terobjs/crate": solid(5.5, 2.75),
  "gfx/terobjs/wall": solid(2.75, 44),
  "gfx/terobjs/plants/flax": solid(5.5, 5.5),
  "gfx/terobjs/arch/polegate": solid(2.75, 11),
  "gfx/terobjs/mm/crate": [tooltipLayer("Crate")],
  "gfx/fx/flame": [],
  "lib/vmat": [],
  "mat/oak": [materialLayer({ id: 0, parts: [] })],
  "mat/elm": [materialLayer({ id: 0, parts: [] })],
  "gfx/tiles/grass": [tilesetLayer({ tiler: "gnd", args: [] })],
  "gfx/tiles/deep": [tilesetLayer({ tiler: "water", args: [] })],
  "gfx/tiles/crag": [tilesetLayer({ tiler: "trn-r", args: [] })],
};
const NAMES = Object.keys(LAYERS);
export const idOf = (name) => 100 + NAMES.indexOf(name);
export const sprite = (name, ...state) => ({ resource: idOf(name), data: Uint8Array.from(state) });
export const Tile = { grass: 0, deep: 1, crag: 2 };
const TILESETS = new Map(Object.entries(Tile).map(([name, id]) => [id, new ResourceRef(`gfx/tiles/${name}`, 1)]));

export const fetchPlain = async (name) =>
  writeContainer({ version: 1, layers: LAYERS[name] ?? (await Promise.reject(new Error("none"))) });

/** Logs a character in on a plain, on a stage. `shift` is where this session has the grid that the first one has at 0, 0. */
export async function enterPlain(
  set,
  { shift = { x: 0, y: 0 }, firstId = 1000n, tileAt = () => Tile.grass, heightAt = () => 0 } = {},
) {
  const { session, server, tree } = await set.logIn();
  let frame = 0;
  const delta = (fields) =>
    server.client.objects(encodeDeltas([{ flags: 0, frame: ++frame, attributes: [], ...fields }]));
  const send = (id, attributes) =>
    delta({
      id,
      attributes: Object.entries(attributes).map(([name, fields]) =>
        encodeAttribute({ type: AttributeType[name], ...fields }),
      ),
    });
  const move = (id, x, y, angle = 0) =>
    send(id, { move: { position: { x: x + shift.x * 1100, y: y + shift.y * 1100 }, angle } });
  for (const name of NAMES) server.bind(idOf(name), name);
  move(PLAYER, 550, 550);
  send(PLAYER, { composite: { base: idOf("gfx/borka/body") } });
  server.openGame();
  await set.run();
  for (const coord of server.gridRequests.splice(0)) {
    const [column, row] = [coord.x - shift.x, coord.y - shift.y];
    const field = (Kind, read) =>
      Kind.from({ length: GRID_CELLS }, (_, cell) =>
        read(column * 100 + (cell % 100), row * 100 + Math.floor(cell / 100)),
      );
    const layers = [
      idLayer(firstId + BigInt(column + 10 * row)),
      tileLayer(field(Uint16Array, tileAt), TILESETS),
      heightLayer(field(Float32Array, heightAt)),
    ];
    for (const piece of splitGrid(++frame, encodeGrid(coord, layers))) server.client.mapPiece(piece);
  }
  await set.run();
  server.heard.length = 0;
  return {
    ...{ session, server, tree, send, move },
    put(id, name, x, y, { angle = 0, state = [] } = {}) {
      move(id, x, y, angle);
      send(id, { sprite: { sprite: sprite(name, ...state) } });
    },
    remove: (id) => delta({ id, removed: true }),
    /** The pixel of a place in the flat view. */
    pixelOf: (x, y) => tree.byServerId(2).project({ x, y }),
  };
}
