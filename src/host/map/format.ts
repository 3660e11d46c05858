import { statSync } from "node:fs";
import type { Connection } from "./connection.ts";
import { DiskFile } from "./disk-file.ts";

/** The file's `user_version`. */
const FORMAT = 1;
/** The file's `application_id`: "Stmp". */
const APPLICATION = 0x53746d70;

const SIGNATURE = "SQLite format 3\0";
const HEADER = { bytes: 100, format: 60, application: 68 } as const;

// Blobs are zlib streams, except for a marker's record. docs/map.md has their layouts.
const SCHEMA = [
  `CREATE TABLE grid (id INTEGER PRIMARY KEY, segment INTEGER NOT NULL, x INTEGER NOT NULL, y INTEGER NOT NULL,
    seen INTEGER, ground INTEGER)`,
  "CREATE INDEX grid_place ON grid (segment, x, y)",
  "CREATE TABLE ground (id INTEGER PRIMARY KEY, tiling BLOB NOT NULL, heights BLOB NOT NULL)",
  "CREATE TABLE marker (id INTEGER PRIMARY KEY, record BLOB NOT NULL)",
  `CREATE TABLE overview (segment INTEGER, level INTEGER, x INTEGER, y INTEGER, tiling BLOB NOT NULL,
    PRIMARY KEY (segment, level, x, y))`,
  "CREATE TABLE staged (grid INTEGER PRIMARY KEY, seen INTEGER NOT NULL, ground INTEGER NOT NULL)",
  `PRAGMA application_id = ${APPLICATION}`,
  `PRAGMA user_version = ${FORMAT}`,
];

/** Throws for a file that is not a map of ours. It reads only the header, so SQLite never touches such a file. */
export function checkFormat(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return;
  const header = Buffer.alloc(HEADER.bytes);
  const file = new DiskFile(path, false);
  try {
    file.read(0, header);
  } finally {
    file.close();
  }
  const isOurs =
    header.toString("latin1", 0, SIGNATURE.length) === SIGNATURE &&
    header.readInt32BE(HEADER.application) === APPLICATION;
  if (!isOurs) throw new Error("it is not a map of Stenness");
  if (header.readInt32BE(HEADER.format) > FORMAT) throw new Error("it is from a newer version of Stenness");
}

export function hasTables(connection: Connection): boolean {
  return connection.query<[number]>("PRAGMA user_version")[0]![0] !== 0;
}

export function createTables(connection: Connection): void {
  connection.atomically(() => {
    for (const statement of SCHEMA) connection.query(statement);
  });
}
