// Chests of items as the server sends them: each with a name, a quality, wear, food and attribute changes.
import { Coord, float32, ResourceRef } from "../../src/protocol/values/index.ts";
import { imageLayer, tooltipLayer, writeContainer } from "../../src/resources/write/index.ts";

export const FIRST_ITEM = 1000;
const KINDS = 40;
const [COLUMNS, ROWS] = [10, 5];
const LINES = ["defn", "q/quality", "wear", "food", "attrmod", "amount"];

/** As the real ones are, at four pixels to an interface pixel. */
export const iconFile = (name, png) => writeContainer({ version: 1, layers: [imageLayer(png, 4), tooltipLayer(name)] });

export function tooltipOf(index) {
  const food = [3, float32(2), float32(0.002), [100, float32(3), 101, float32(1)], [], [1]];
  const amount = index % 3 === 0 ? [[5, 1 + (index % 9)]] : [];
  return [[0], [1, float32(10 + (index % 90))], [2, index % 40, 40], food, [4, 102, 2, 103, -1], ...amount];
}

export function itemFlood(count) {
  const bind = (id, name) => ({ kind: "resourceBinding", id, resource: new ResourceRef(name, 1) });
  const create = (id, type, parent, at, ...args) => ({ kind: "newWidget", id, type, parent, placement: [at], args });
  const messages = [
    ...LINES.map((name, id) => bind(id, `ui/tt/${name}`)),
    ...Array.from({ length: KINDS }, (_, kind) => bind(100 + kind, `gfx/invobjs/kind${kind}`)),
  ];
  for (let index = 0; index < count; index++) {
    const [chest, cell] = [Math.floor(index / (COLUMNS * ROWS)), index % (COLUMNS * ROWS)];
    const corner = new Coord((chest % 3) * 335, Math.floor(chest / 3) * 170);
    if (cell === 0) messages.push(create(100 + chest, "inv", 0, corner, new Coord(COLUMNS, ROWS)));
    const [id, place] = [FIRST_ITEM + index, new Coord(cell % COLUMNS, Math.floor(cell / COLUMNS))];
    messages.push(create(id, "item", 100 + chest, place, 100 + ((index * 7) % KINDS)));
    messages.push({ kind: "widgetMessage", id, name: "tt", args: tooltipOf(index) });
  }
  return messages;
}
