// A process that changes a map for ever, to be killed. It prints the number of each change once that is saved.

import { writeSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { Sqlite } from "../../src/addons/data/sqlite.ts";
import { encodePlaces } from "../../src/game/explored/places.ts";
import { MapFile } from "../../src/host/map/map-file.ts";
import { encodeHeights, encodeTiling } from "../../src/protocol/hmap/index.ts";
import { plainTiling } from "./files.ts";

const file = await MapFile.open(await Sqlite.load(), process.argv[2]);
const heights = encodeHeights(Float32Array.from({ length: 10_000 }, () => 500 * Math.random()));
const ids = Array.from({ length: 12 }, (_, index) => BigInt(index + 1));
const NOTHING = { markers: [], removedGrids: [], removedMarkers: [], revisits: [], adoptsStaged: false };

// Each change moves every grid to another segment and gives it other ground, so that half of one would show.
for (let number = 1 + (file.places()[0]?.segment ?? 0); ; number++) {
  const ground = { seen: number, tiling: encodeTiling(plainTiling(String(number))), heights };
  const places = encodePlaces(ids.map((id) => ({ id, segment: number, x: Number(id), y: 0 })));
  file.write({ ...NOTHING, places, grounds: ids.map((id) => [id, ground]) });
  writeSync(1, `${number}\n`);
  // A reader needs a gap between two changes.
  if (number % 3 === 0) await pause(40);
}
