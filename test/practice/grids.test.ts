import { expect, test } from "vitest";
import { Grids } from "../../src/practice/game/ground/grids.ts";
import { ResourceIds } from "../../src/practice/game/resource-ids.ts";
import { flatLand } from "../../src/practice/land/flat.ts";
import { decodeGrid, GridAssembler } from "../../src/protocol/map/index.ts";

test("a grid with no overlays says so, because the official client crashes otherwise", () => {
  const assembler = new GridAssembler();
  const pieces = new Grids(flatLand(), new ResourceIds(() => 1)).pieces({ x: 0, y: 0 });
  const message = pieces.map((piece) => assembler.add(piece, 0)).at(-1);
  expect(decodeGrid(message).overlays).toEqual([]);
});
