import { ResourceTable } from "../../src/game/resource-table.ts";
import { World } from "../../src/game/world/world.ts";
import { encodeGrid, splitGrid } from "../../src/protocol/map/index.ts";
import { AttributeType, encodeAttribute, encodeDeltas } from "../../src/protocol/objects/index.ts";

/** A world with no server, and the means to speak for one. */
export function makeWorld(options = {}) {
  const faults = [];
  const requests = [];
  const world = new World({
    resources: new ResourceTable(),
    requestGrid: ({ x, y }) => requests.push(`${x},${y}`),
    report: (where, error) => faults.push(`${where}: ${error.message}`),
    ...options,
  });
  let count = 0;
  const sendDelta = (delta) =>
    world.objects.receive(encodeDeltas([{ flags: 0, frame: ++count, attributes: [], ...delta }]));
  return {
    world,
    faults,
    requests,
    sendDelta,
    /** Takes attributes by name: `{ health: { health: 1 } }`. */
    send(id, attributes, flags = 0) {
      const encode = ([name, fields]) => encodeAttribute({ type: AttributeType[name], ...fields });
      sendDelta({ id, flags, attributes: Object.entries(attributes).map(encode) });
      return world.objects.get(id);
    },
    sendGrid(coord, layers) {
      for (const piece of splitGrid(++count, encodeGrid(coord, layers))) world.map.receive(piece);
      return world.map.grid(coord);
    },
  };
}
