import { expect, onTestFinished } from "vitest";
import { hexColor } from "../../src/base/color.ts";
import { Channel } from "../../src/client/remote/channel.ts";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { serveMaps } from "../../src/host/map/serve-maps.ts";
import { Picture } from "../../src/practice/art/kit/picture.ts";
import { encodeGrid, heightLayer, idLayer, overlayLayers, splitGrid, tileLayer } from "../../src/protocol/map/index.ts";
import { AttributeType, encodeAttribute, encodeDeltas, NO_DATA } from "../../src/protocol/objects/index.ts";
import { GRID_CELLS } from "../../src/protocol/units.ts";
import { Color, Coord, ResourceRef, Writer, writeList, writeValue } from "../../src/protocol/values/index.ts";
import { rawLayer } from "../../src/resources/write/fields.ts";
import {
  imageLayer,
  materialLayer,
  tilesetLayer,
  tooltipLayer,
  writeContainer,
} from "../../src/resources/write/index.ts";
import { withAddon } from "../support/addon.ts";
import { ScriptedServer } from "../support/stage.ts";
import { gridId } from "./files.ts";

export const PLAYER = 7;
export const COLORS = { grass: 0x40a040, sand: 0xe0d090, snow: 0xf0f0f0, crag: 0x808080, boar: 0xa05020 };

const png = (color, side = 4) => new Picture(side, () => hexColor(color)).png();
const tileset = (name, layer = tilesetLayer({ tiler: "gnd", args: [] })) => [
  layer,
  imageLayer(png(COLORS[name])),
  tooltipLayer(name.toUpperCase()),
];
const overlay = (tag, color) => [
  rawLayer("overlay", writeList(new Writer().int8(1), [["tags", tag]])),
  materialLayer({ id: 0, parts: [{ name: "vcol", args: [Color.of(hexColor(color, 40))] }] }),
];
const markable = writeValue(new Writer().int8(129).int16(-1).string("mm/mark"), 2).string("");

const LAYERS = {
  "gfx/tiles/grass": tileset("grass"),
  "gfx/tiles/sand": tileset("sand"),
  "gfx/tiles/snow": tileset("snow", rawLayer("tileset2", new Writer().int8(2).int8(1).string("norepl"))),
  "gfx/tiles/crag": tileset("crag", tilesetLayer({ tiler: "trn-r", args: [] })),
  "gfx/tiles/overlay/cplot": overlay("cplot", 0xff0000),
  "gfx/tiles/overlay/realm": overlay("realm", 0x0000ff),
  "gfx/terobjs/mm/boar": [imageLayer(png(COLORS.boar, 16)), tooltipLayer("Boar")],
  "gfx/terobjs/mm/cave": [rawLayer("image", markable.bytes(png(0x202060, 16))), tooltipLayer("Cave")],
  "gfx/hud/mmap/plo": [imageLayer(png(0xffffff, 8)), tooltipLayer("Player")],
  "ui/obj/buddy": [],
};
const TILES = ["grass", "sand", "snow", "crag"];
const TILESETS = new Map(TILES.map((name, id) => [id, new ResourceRef(`gfx/tiles/${name}`, 1)]));

/** The host's map service, in this thread. `frames` gets the size of every frame that it is sent. */
function mapService(home, frames = []) {
  const endings = [];
  return {
    connect(listener) {
      const channel = new Channel(
        (frame) => setImmediate(listener.frame, frame),
        (_where, error) => expect.fail(String(error)),
      );
      const served = serveMaps(channel, home);
      const close = () => setImmediate(() => channel.dispose());
      endings.push(() => close() && served);
      return { send: (frame) => frames.push(frame.length) && setImmediate(() => channel.receive(frame)), close };
    },
    close: () => Promise.all(endings.map((end) => end())),
  };
}

/**
 * A client with an addon, in an endless world whose server is the test. With `home` its map is saved there. `land`
 * describes the world by tile, and may be changed.
 */
export async function explore({ home, addon = {}, painting = false, layers = {}, land = {}, ...options } = {}) {
  const resources = { ...LAYERS, ...layers };
  const names = Object.keys(resources);
  const idOf = (name) => 100 + names.indexOf(name);
  const fetched = [];
  const fetch = async (name) => {
    fetched.push(name);
    return writeContainer({ version: 1, layers: resources[name] ?? (await Promise.reject(new Error("none"))) });
  };
  const frames = [];
  const maps = home && mapService(home, frames);
  const graphics = painting ? await loadNodeGraphics() : undefined;
  const set = await withAddon(addon, { fetch, graphics, host: { maps }, ...options });
  const { application } = set;
  const stop = async () => {
    await application.maps.close();
    await maps?.close();
  };
  onTestFinished(stop);
  let accounts = 0;

  /** Runs frames until the condition holds. */
  const until = (condition) =>
    expect.poll(() => set.run().then(condition), { interval: 1, timeout: 20_000 }).toBeTruthy();

  /** Enters in the middle of the world's grid `at`. The session's own origin is at the world's grid `origin`. */
  async function enter({ at = { x: 0, y: 0 }, origin = { x: 0, y: 0 }, character = "Sigrid", world = "w1" } = {}) {
    const server = new ScriptedServer(`account${++accounts}`);
    const session = await application.adopt({ link: server, resourceSet: "scripted", server: "example.test" });
    application.show(session);
    let frame = 0;
    const delta = (fields) =>
      server.client.objects(encodeDeltas([{ flags: 0, frame: ++frame, attributes: [], ...fields }]));
    const send = (id, attributes, flags = 0) =>
      delta({
        ...{ id, flags },
        attributes: Object.entries(attributes).map(([name, fields]) =>
          encodeAttribute({ type: AttributeType[name], ...fields }),
        ),
      });
    const move = (id, x, y, angle = 0) => send(id, { move: { position: { x, y }, angle } });

    function answer(coord) {
      const [column, row] = [coord.x + origin.x, coord.y + origin.y];
      const field = (Kind, read) =>
        Kind.from({ length: GRID_CELLS }, (_, cell) =>
          read(column * 100 + (cell % 100), row * 100 + Math.floor(cell / 100)),
        );
      const overlays = Object.entries(land.overlays ?? {})
        .map(([tag, covers]) => ({ resource: idOf(`gfx/tiles/overlay/${tag}`), mask: field(Uint8Array, covers) }))
        .filter(({ mask }) => mask.includes(1));
      const parts = [
        idLayer(land.idAt?.(column, row) ?? gridId(column, row)),
        tileLayer(
          field(Uint16Array, (x, y) => TILES.indexOf(land.tileAt?.(x, y) ?? "grass")),
          TILESETS,
        ),
        heightLayer(field(Float32Array, land.heightAt ?? (() => 0))),
        ...overlayLayers(overlays),
      ];
      for (const piece of splitGrid(++frame, encodeGrid(coord, parts))) server.client.mapPiece(piece);
    }

    /** Answers what the client has asked for, and waits until that is on the map. */
    async function settle() {
      await set.run();
      for (const coord of server.gridRequests.splice(0)) answer(coord);
      await until(() => session.explorer.frame && !application.maps.busy);
      await set.run();
      await session.explorer.map.journal.flush();
    }

    const stand = ({ x, y }) => move(PLAYER, (x - origin.x) * 1100 + 550, (y - origin.y) * 1100 + 550);
    for (const name of names) server.bind(idOf(name), name);
    stand(at);
    server.create(1, "gameui", 0, [new Coord(0, 0)], character, PLAYER, world);
    server.create(2, "mapview", 1, ["mapview"], ...[800, 0].map((part) => new Coord(part, part)), PLAYER);
    await settle();
    server.heard.length = 0;
    return {
      ...{ session, server, send, move, settle },
      tree: session.tree,
      explorer: session.explorer,
      map: session.explorer.map,
      remove: (id) => delta({ id, removed: true }),
      /** Walks into a grid of the world, and the server drops those that are left behind. */
      async walkTo(grid) {
        stand(grid);
        const corner = (step) => new Coord(grid.x - origin.x + step, grid.y - origin.y + step);
        server.say({ kind: "mapInvalidation", change: { action: "keep", min: corner(-1), max: corner(1) } });
        await settle();
      },
      /** The server says that a grid has changed. */
      async refresh(x, y) {
        server.say({ kind: "mapInvalidation", change: { action: "refresh", grid: new Coord(x, y) } });
        await settle();
      },
      putIcon(id, name, x, y, data = NO_DATA) {
        move(id, x, y);
        send(id, { icon: { icon: { resource: idOf(name), data } } });
      },
    };
  }

  return { ...set, enter, until, stop, idOf, land, fetched, frames };
}

/** The name of the tile that a map has recorded at a cell of a grid. */
export async function recordedTile(map, id, cell = 0) {
  const ground = await map.grounds.load(id);
  return ground?.tilesets[ground.tiles[cell]].name.replace("gfx/tiles/", "");
}
