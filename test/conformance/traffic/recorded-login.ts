import { encodeGrid, heightLayer, idLayer, splitGrid, tileLayer } from "../../../src/protocol/map/index.ts";
import { AttributeType, encodeAttribute, encodeDeltas, NO_DATA } from "../../../src/protocol/objects/index.ts";
import { Color, Coord, float32, ResourceRef } from "../../../src/protocol/values/index.ts";

// A recording holds what a Java client had decoded. This puts it back on the wire.

const VALUES = {
  Nil: () => null,
  Float32: float32,
  Bytes: (bytes) => Uint8Array.from(bytes),
  Coord: (point) => Coord.of(point),
  Color: (color) => Color.of(color),
  List: (list) => valuesOf(list),
};
const valuesOf = (list) => list.map(({ type, value }) => (VALUES[type] ? VALUES[type](value) : value));

/** The events of each session in a file. A grid's id is a string, since a number would round it. */
export function sessionsIn(text) {
  const lines = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line.replace(/("id":\s*)(-?\d{16,})/g, '$1"$2"')));
  const numbers = [...new Set(lines.map(({ session }) => session))];
  return numbers.map((number) => lines.filter(({ session }) => session === number).map(({ event }) => event));
}

/** Plays the server's side, and gives what the client should hold afterwards. `settle` lets the client run. */
export async function replay(events, server, settle) {
  const [widgets, objects, grids, names] = [new Map(), new Map(), new Map(), new Map()];
  const tilesets = new Map(
    events
      .filter(({ type }) => type === "MapTile")
      .map(({ id, name, version }) => [id, new ResourceRef(name, version)]),
  );
  const start = events.findIndex(({ type }) => type === "NewWidget");
  let frame = 0;
  let spareId = 0xfffe;

  const idOf = (name) => {
    if (!names.has(name)) server.bind(names.set(name, spareId--).get(name), name);
    return names.get(name);
  };
  const sendObject = ({ id, position, angle, name }) => {
    const attributes = [{ type: AttributeType.move, position, angle }];
    if (name) attributes.push({ type: AttributeType.sprite, sprite: { resource: idOf(name), data: NO_DATA } });
    server.client.objects(
      encodeDeltas([{ id, flags: 0, frame: ++frame, attributes: attributes.map(encodeAttribute) }]),
    );
    objects.set(id, { position, name: name ?? objects.get(id)?.name });
  };
  const forget = (id) => {
    widgets.delete(id);
    for (const [child, { parent }] of widgets) if (parent === id) forget(child);
  };

  for (const [index, event] of events.entries()) {
    const { type, id } = event;
    if (type === "ResourceAdd") {
      server.bind(id, event.name, event.version);
      names.set(event.name, id);
    }
    // What precedes the first widget is the logging client's own login screen.
    else if (index < start) continue;
    else if (type === "NewWidget") {
      server.create(id, event.kind, event.parent, valuesOf(event.pargs), ...valuesOf(event.cargs));
      forget(id);
      widgets.set(id, { parent: event.parent, type: event.kind });
    } else if (type === "Destroy") {
      server.destroy(id);
      forget(id);
    } else if (type === "UIMessage") server.tell(id, event.msg, ...valuesOf(event.args));
    else if (type === "GobAdd" || type === "GobMove") sendObject(event);
    else if (type === "GobRemove") {
      server.client.objects(encodeDeltas([{ id, flags: 0, frame: ++frame, removed: true, attributes: [] }]));
      objects.delete(id);
    } else if (type === "MapGridAdd") grids.set(`${event.grid.position.x},${event.grid.position.y}`, event.grid);
  }

  await settle();
  for (const { id, position, tiles, heights } of grids.values()) {
    for (const tile of tiles)
      if (!tilesets.has(tile)) tilesets.set(tile, new ResourceRef(`gfx/tiles/unnamed-${tile}`, 1));
    // A client takes only the grids that it has asked for.
    server.say({ kind: "mapInvalidation", change: { action: "refresh", grid: Coord.of(position) } });
    const layers = [
      idLayer(BigInt(id)),
      tileLayer(Uint16Array.from(tiles), tilesets),
      heightLayer(Float32Array.from(heights)),
    ];
    for (const piece of splitGrid(++frame, encodeGrid(position, layers))) server.client.mapPiece(piece);
  }
  return { widgets, objects, grids: [...grids.values()], tilesets };
}
