import { mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import type { Sqlite } from "../../addons/data/sqlite.ts";
import { MAX_LEVEL, OverviewBuilder, type Square, squareKey, squareOver } from "../../game/explored/overview.ts";
import { decodePlaces, encodePlaces, type Place } from "../../game/explored/places.ts";
import type { MapChanges, MapContents, StoredGround } from "../../game/explored/store.ts";
import { decodeTiling, encodeTiling } from "../../protocol/hmap/index.ts";
import { type Lock, takeLock } from "../data/store/lock.ts";
import { Connection } from "./connection.ts";
import { checkFormat, createTables, hasTables } from "./format.ts";

/** One call draws overviews for about this long, so that writes and other reads get their turn. */
const OVERVIEW_MILLISECONDS = 150;
/** A client that only reads cannot save overviews, and holds this many, of about 2 kB each. */
const MAX_HELD_OVERVIEWS = 40_000;
/** A second client that starts at the same moment as the first waits this long for it to make the file. */
const CREATION_MILLISECONDS = 3000;

type Id = number | bigint;
type Spot = Omit<Place, "id">;

const SQUARE = "segment = ? AND level = ? AND x = ? AND y = ?";
/** The staged ground that is newer than its grid's. */
const NEWER = "staged.grid = grid.id AND (grid.ground IS NULL OR staged.seen > grid.seen)";

/** Ground is packed for speed: the best packing saves a tenth, and takes five times as long. */
export function pack(bytes: Uint8Array): Uint8Array {
  return deflateSync(bytes, { level: 1 });
}

/** One explored map on disk. */
export class MapFile {
  readonly #heldOverviews = new Map<string, Uint8Array>();

  private constructor(
    private readonly connection: Connection,
    private readonly lock: Lock | undefined,
  ) {}

  static async open(sqlite: Sqlite, path: string): Promise<MapFile> {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    checkFormat(path);
    const lock = await takeLock(`${path}.lock`);
    let connection: Connection | undefined;
    try {
      const deadline = performance.now() + CREATION_MILLISECONDS;
      while (!lock && !statSync(path, { throwIfNoEntry: false })?.size && performance.now() < deadline) {
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      connection = new Connection(sqlite, path, lock);
      const file = new MapFile(connection, lock);
      if (lock && hasTables(connection)) file.discardStaged();
      else if (lock) createTables(connection);
      return file;
    } catch (error) {
      connection?.close();
      lock?.release();
      throw error;
    }
  }

  get readOnly(): boolean {
    return this.connection.readOnly;
  }

  places(): Place[] {
    return this.connection
      .query<[Id, number, number, number]>("SELECT id, segment, x, y FROM grid ORDER BY segment, x, y")
      .map(([id, segment, x, y]) => ({ id: BigInt(id), segment, x, y }));
  }

  markers(): MapContents["markers"] {
    return this.connection.query<[number, Uint8Array]>("SELECT id, record FROM marker ORDER BY id");
  }

  contents(): MapContents {
    return { places: encodePlaces(this.places()), markers: this.markers() };
  }

  /** When the grid's ground was seen, if it has any. */
  seen(id: bigint): number | undefined {
    const [row] = this.connection.query<[Id]>("SELECT seen FROM grid WHERE id = ? AND ground IS NOT NULL", id);
    return row && Number(row[0]);
  }

  ground(id: bigint): StoredGround | undefined {
    const [row] = this.connection.query<[Id, Uint8Array, Uint8Array]>(
      "SELECT seen, tiling, heights FROM grid JOIN ground ON ground.id = grid.ground WHERE grid.id = ?",
      id,
    );
    return row && { seen: Number(row[0]), tiling: inflateSync(row[1]), heights: inflateSync(row[2]) };
  }

  write(changes: MapChanges): void {
    const { connection } = this;
    const outdated = new Map<string, Square>();
    const outdate = (spot: Spot): void => {
      for (let level = 1; level <= MAX_LEVEL; level++) {
        const square = squareOver(spot, level);
        const key = squareKey(square);
        if (outdated.has(key)) return;
        outdated.set(key, square);
      }
    };
    const outdateWhere = (from: string, ...values: bigint[]): void => {
      const rows = connection.query<[number, number, number]>(`SELECT segment, x, y FROM ${from}`, ...values);
      for (const [segment, x, y] of rows) outdate({ segment, x, y });
    };
    const dropGround = (id: bigint): void => {
      outdateWhere("grid WHERE id = ?", id);
      connection.query("DELETE FROM ground WHERE id = (SELECT ground FROM grid WHERE id = ?)", id);
    };

    connection.atomically(() => {
      for (const id of changes.removedGrids) {
        dropGround(id);
        connection.query("DELETE FROM grid WHERE id = ?", id);
      }
      for (const place of decodePlaces(changes.places)) {
        outdateWhere("grid WHERE id = ?", place.id);
        outdate(place);
        connection.query(
          `INSERT INTO grid (id, segment, x, y) VALUES (?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET segment = excluded.segment, x = excluded.x, y = excluded.y`,
          ...[place.id, place.segment, place.x, place.y],
        );
      }
      for (const [id, { seen, tiling, heights }] of changes.grounds) {
        dropGround(id);
        const ground = this.#insertGround(pack(tiling), pack(heights));
        connection.query("UPDATE grid SET seen = ?, ground = ? WHERE id = ?", seen, ground, id);
      }
      for (const [id, seen] of changes.revisits) connection.query("UPDATE grid SET seen = ? WHERE id = ?", seen, id);
      for (const id of changes.removedMarkers) connection.query("DELETE FROM marker WHERE id = ?", id);
      for (const [id, record] of changes.markers) connection.query("REPLACE INTO marker VALUES (?, ?)", id, record);
      if (changes.adoptsStaged) {
        outdateWhere(`staged JOIN grid ON ${NEWER}`);
        connection.query(`DELETE FROM ground WHERE id IN (SELECT grid.ground FROM staged JOIN grid ON ${NEWER})`);
        connection.query(`UPDATE grid SET seen = staged.seen, ground = staged.ground FROM staged WHERE ${NEWER}`);
        connection.query("DELETE FROM staged WHERE ground = (SELECT ground FROM grid WHERE id = staged.grid)");
        this.#deleteStaged();
      }
      for (const { segment, level, x, y } of outdated.values()) {
        connection.query(`DELETE FROM overview WHERE ${SQUARE}`, segment, level, x, y);
      }
    });
  }

  /** Sets ground aside for an import. It is packed already. */
  stage(grounds: readonly (readonly [id: bigint, ground: StoredGround])[]): void {
    this.connection.atomically(() => {
      for (const [id, { seen, tiling, heights }] of grounds) {
        this.connection.query("INSERT INTO staged VALUES (?, ?, ?)", id, seen, this.#insertGround(tiling, heights));
      }
    });
  }

  discardStaged(): void {
    if (this.connection.query("SELECT 1 FROM staged LIMIT 1").length === 0) return;
    this.connection.atomically(() => this.#deleteStaged());
  }

  /** Each is drawn from the four below it, and kept until something under it changes. */
  overview(wanted: Square): Uint8Array | "unexplored" | "unfinished" {
    const deadline = performance.now() + OVERVIEW_MILLISECONDS;
    const drawn: [Square, Uint8Array][] = [];
    const find = (square: Square): ReturnType<MapFile["overview"]> => {
      const kept = this.#kept(square);
      if (kept) return inflateSync(kept);
      if (square.level === 0 || !this.#hasGroundIn(square)) return "unexplored";
      if (drawn.length > 0 && performance.now() > deadline) return "unfinished";
      const builder = new OverviewBuilder(square);
      for (let quarter = 0; quarter < 4; quarter++) {
        const { segment, level, x, y } = square;
        const part = { segment, level: level - 1, x: 2 * x + (quarter & 1), y: 2 * y + (quarter >> 1) };
        const found = find(part);
        if (found === "unfinished") return found;
        if (found !== "unexplored") builder.add(decodeTiling(found), part);
      }
      const bytes = encodeTiling(builder.finish());
      drawn.push([square, pack(bytes)]);
      return bytes;
    };
    const answer = find(wanted);
    if (drawn.length > 0) this.#keep(drawn);
    return answer;
  }

  close(): void {
    try {
      this.connection.close();
    } finally {
      this.lock?.release();
    }
  }

  #insertGround(tiling: Uint8Array, heights: Uint8Array): Id {
    const sql = "INSERT INTO ground (tiling, heights) VALUES (?, ?) RETURNING id";
    return this.connection.query<[Id]>(sql, tiling, heights)[0]![0];
  }

  #deleteStaged(): void {
    this.connection.query("DELETE FROM ground WHERE id IN (SELECT ground FROM staged)");
    this.connection.query("DELETE FROM staged");
  }

  #kept(square: Square): Uint8Array | undefined {
    const { segment, level, x, y } = square;
    const ofGrid =
      "SELECT tiling FROM grid JOIN ground ON ground.id = grid.ground WHERE segment = ? AND x = ? AND y = ?";
    const [row] =
      level === 0
        ? this.connection.query<[Uint8Array]>(ofGrid, segment, x, y)
        : this.connection.query<[Uint8Array]>(`SELECT tiling FROM overview WHERE ${SQUARE}`, segment, level, x, y);
    return row?.[0] ?? this.#heldOverviews.get(squareKey(square));
  }

  #hasGroundIn({ segment, level, x, y }: Square): boolean {
    const side = 1 << level;
    const sql = "SELECT 1 FROM grid WHERE segment = ? AND x >= ? AND x < ? AND y >= ? AND y < ? LIMIT 1";
    return this.connection.query(sql, segment, x * side, (x + 1) * side, y * side, (y + 1) * side).length > 0;
  }

  #keep(drawn: readonly [Square, Uint8Array][]): void {
    if (!this.readOnly) {
      this.connection.atomically(() => {
        for (const [{ segment, level, x, y }, packed] of drawn) {
          this.connection.query("REPLACE INTO overview VALUES (?, ?, ?, ?, ?)", segment, level, x, y, packed);
        }
      });
      return;
    }
    for (const [square, packed] of drawn) this.#heldOverviews.set(squareKey(square), Uint8Array.from(packed));
    for (const key of this.#heldOverviews.keys()) {
      if (this.#heldOverviews.size <= MAX_HELD_OVERVIEWS) break;
      this.#heldOverviews.delete(key);
    }
  }
}
