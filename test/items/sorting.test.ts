import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withAddons } from "../support/addon.ts";
import { ROOT } from "../support/command.ts";
import { MemoryAddons } from "../support/memory-addons.ts";
import { at } from "../support/stage.ts";
import { itemStage } from "./support.ts";

const SIZES = { apple: [1, 1], stone: [1, 1], board: [1, 3], hide: [2, 2] };
const [W, H] = [5, 4];

async function running(id) {
  const folder = join(ROOT, "addons", id);
  const source = new MemoryAddons();
  const files = readdirSync(folder).filter((name) => name.includes("."));
  source.folders.set(id, new Map(files.map((name) => [name, readFileSync(join(folder, name))])));
  return itemStage({ open: (options) => withAddons({}, { ...options, source }) });
}

/** The server's side of inventory 3. A drop on one item swaps it into the hand, unless `refuses` says no. */
function keep({ server, item, tt }, wanted, blocked = [], refuses = () => false) {
  const pieces = new Map();
  let held = null;
  let nextId = 100;
  const cellsOf = ({ name, x, y }) =>
    Array.from({ length: SIZES[name][0] * SIZES[name][1] }, (_, n) => [
      x + (n % SIZES[name][0]),
      y + Math.floor(n / SIZES[name][0]),
    ]);
  const under = (piece) =>
    [...pieces].filter(([, other]) =>
      cellsOf(other).some((cell) => cellsOf(piece).some((own) => `${own}` === `${cell}`)),
    );
  const fits = (piece) => cellsOf(piece).every(([x, y]) => x < W && y < H && !blocked.includes(x + y * W));
  const show = ({ name, quality, progress }, parent, placement) => {
    item(++nextId, name, parent, placement, tt("q/quality", quality), ...(progress ? [tt("drying", progress)] : []));
    return nextId;
  };
  const lay = (piece) => pieces.set(show(piece, 3, [at(piece.x, piece.y)]), piece);
  const lift = (id) => {
    const piece = pieces.get(id);
    pieces.delete(id);
    server.destroy(id);
    held = { piece, id: show(piece, 1, ["hand", at(0, 0)]) };
  };
  const log = [];
  server.heard.push = ([id, name, cell]) => {
    log.push(name);
    if (refuses(name, log.length)) return;
    if (name === "take" && !held) lift(id);
    if (name !== "drop" || id !== 3 || !held) return;
    const piece = { ...held.piece, x: cell.x, y: cell.y };
    const [first, second] = under(piece);
    if (!fits(piece) || second) return;
    server.destroy(held.id);
    held = null;
    if (first) lift(first[0]);
    lay(piece);
  };
  server.tell(3, "sz", at(W, H));
  server.tell(
    3,
    "mask",
    Uint8Array.from([0, 1, 2], (byte) =>
      blocked.reduce((bits, cell) => bits | (cell >> 3 === byte ? 1 << (cell & 7) : 0), 0),
    ),
  );
  for (const piece of wanted) if (fits(piece) && under(piece).length === 0) lay(piece);
  return {
    log,
    held: () => held?.piece,
    /** In reading order. */
    all: () => [...pieces.values()].sort((one, other) => one.y - other.y || one.x - other.x),
    clear: () => [...pieces.keys()].forEach((id) => void server.destroy(id)),
  };
}

const piece = (name, x, y, quality = 10, progress = 0) => ({ name, x, y, quality, progress });
const listed = (pieces) => pieces.map(({ name, quality }) => `${name} ${quality}`);

async function sort({ settle, command, run }, { log }) {
  await settle();
  await command("sort");
  for (let seen = -1; seen < log.length; await run(2500)) seen = log.length;
}

describe("inventory-sort", () => {
  test("puts large things first, goes round blocked cells, and leaves what is drying", async () => {
    const set = await running("inventory-sort");
    const box = keep(
      set,
      [
        piece("stone", 0, 0, 5),
        piece("apple", 1, 1),
        piece("hide", 3, 2),
        piece("stone", 2, 0, 9),
        piece("apple", 0, 3, 1, 50),
      ],
      [3],
    );
    await sort(set, box);
    expect(box.all()).toEqual([
      piece("hide", 0, 0),
      piece("apple", 2, 0),
      piece("stone", 4, 0, 9),
      piece("stone", 2, 1, 5),
      piece("apple", 0, 3, 1, 50),
    ]);
    expect(set.errors).toEqual([]);
  });

  test("sorts any inventory, however full, and keeps every item", async () => {
    const set = await running("inventory-sort");
    const name = fc.constantFrom("apple", "stone", "apple", "stone", "board", "hide");
    const pieces = fc.array(fc.tuple(name, fc.nat(W - 1), fc.nat(H - 1), fc.nat(3)), { maxLength: 60, size: "max" });
    for (const [wanted, blocked] of fc.sample(fc.tuple(pieces, fc.array(fc.nat(W * H - 1), { maxLength: 2 })), {
      numRuns: 25,
      seed: 6,
    })) {
      const box = keep(
        set,
        wanted.map((each) => piece(...each)),
        blocked,
      );
      const before = listed(box.all()).sort();
      await sort(set, box);
      const small = box.all().filter((each) => SIZES[each.name][1] === 1);
      expect([listed(box.all()).sort(), box.held()]).toEqual([before, undefined]);
      expect(small).toEqual(
        small.toSorted((one, other) => one.name.localeCompare(other.name) || other.quality - one.quality),
      );
      box.clear();
    }
    expect([set.errors, set.notices]).toEqual([[], []]);
  });

  test.each([1, 2, 3])("stops at a refusal of request %i, with every item back in the inventory", async (refused) => {
    const set = await running("inventory-sort");
    const box = keep(
      set,
      [piece("stone", 0, 0), piece("apple", 1, 0, 1), piece("apple", 2, 0, 2)],
      [],
      (_name, count) => count === refused,
    );
    await sort(set, box);
    expect([box.all().length, box.held(), set.notices]).toEqual([
      3,
      undefined,
      [expect.stringContaining("would not move")],
    ]);
  });

  test("says so if an item cannot be put down anywhere, and does not start with one in hand", async () => {
    const set = await running("inventory-sort");
    const box = keep(set, [piece("stone", 1, 0)], [], (name) => name === "drop");
    await sort(set, box);
    await sort(set, box);
    expect(set.notices).toEqual([expect.stringContaining("left in your hand"), expect.stringContaining("Put down")]);
  });
});
