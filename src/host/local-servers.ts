import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { writeFileAtomically } from "./atomic-file.ts";
import { isRunning } from "./processes.ts";

// A server that runs on this machine leaves a note in the data folder, so that a client on the same folder knows its
// certificate and its resources without being told. The note lasts as long as the server.

const FORMAT = 1;

/** A note of another format is passed over. */
const Note = v.object({
  format: v.optional(v.literal(FORMAT), FORMAT),
  pid: v.number(),
  authPort: v.number(),
  gamePort: v.number(),
  /** PEM. */
  certificate: v.string(),
  resourceUrl: v.string(),
});

export type LocalServer = Omit<v.InferOutput<typeof Note>, "format" | "pid">;

const LOOPBACK_NAMES = ["127.0.0.1", "localhost"];

/** Gives the function that withdraws the note. */
export async function announceLocalServer(home: string, server: LocalServer): Promise<() => Promise<void>> {
  const path = join(home, "running", `${server.authPort}.json`);
  await writeFileAtomically(path, JSON.stringify(v.parse(Note, { ...server, pid: process.pid })), false);
  return () => rm(path, { force: true });
}

/** `port` may be either of the server's. */
export async function findLocalServer(home: string, host: string, port: number): Promise<LocalServer | undefined> {
  if (!LOOPBACK_NAMES.includes(host)) return undefined;
  const folder = join(home, "running");
  for (const name of await readdir(folder).catch(() => [])) {
    const text = await readFile(join(folder, name), "utf8").catch(() => "");
    const { success, output: note } = v.safeParse(v.pipe(v.string(), v.parseJson(), Note), text);
    if (success && [note.authPort, note.gamePort].includes(port) && isRunning(note.pid)) return note;
  }
  return undefined;
}
