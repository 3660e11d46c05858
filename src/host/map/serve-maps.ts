import { open, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { Sqlite } from "../../addons/data/sqlite.ts";
import { messageOf } from "../../base/errors.ts";
import { readChanges, writeContents, writeGroundArgs } from "../../client/map/wire.ts";
import type { CallContext, Channel } from "../../client/remote/channel.ts";
import type { MapName, Watched } from "../../game/explored/store.ts";
import type { Args, Value } from "../../protocol/values/index.ts";
import { MapFile } from "./map-file.ts";
import { defaultExportPath, mapPath } from "./paths.ts";
import { type HmapSource, stageHmap } from "./read-hmap.ts";
import { writeHmap } from "./write-hmap.ts";

interface Opened {
  readonly file: MapFile;
  readonly name: MapName;
  /** Its imports and exports. */
  readonly transfers: Map<Promise<unknown>, AbortController>;
}

/** Progress is told in steps of this share. */
const PROGRESS_STEP = 0.005;

/** The disk's end of a client's map stores. The result settles once the channel has closed, and its files with it. */
export function serveMaps(channel: Channel, home: string): Promise<void> {
  const maps = new Map<number, Opened>();
  let sqlite: Promise<Sqlite> | undefined;
  let lastHandle = 0;
  /** A map may be opened again while it is still closing. */
  let turn: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(task: () => Promise<T>): Promise<T> => {
    const result = turn.then(task);
    turn = Promise.allSettled([result]);
    return result;
  };
  const opened = (args: Args): Opened => {
    const found = maps.get(args.integer(0));
    if (!found) throw new Error("the map is closed");
    return found;
  };

  async function close(handle: number): Promise<void> {
    const map = maps.get(handle);
    if (!map) return;
    maps.delete(handle);
    for (const controller of map.transfers.values()) controller.abort();
    await Promise.allSettled(map.transfers.keys());
    map.file.close();
  }

  function transfer<T>(map: Opened, context: CallContext, work: (watched: Watched) => Promise<T>): Promise<T> {
    if (map.transfers.size > 0) throw new Error("another import or export is under way");
    const controller = new AbortController();
    let told = 0;
    const running = work({
      signal: AbortSignal.any([context.signal, controller.signal]),
      onProgress(share) {
        if (share - told < PROGRESS_STEP) return;
        told = share;
        context.onProgress(String(share));
      },
    }).finally(() => map.transfers.delete(running));
    map.transfers.set(running, controller);
    return running;
  }

  /** A path, or the size of a file that the page reads. */
  async function withSource<T>(args: Args, use: (source: HmapSource) => Promise<T>): Promise<T> {
    if (typeof args.values[1] !== "string") {
      const read = async (offset: number, count: number): Promise<Uint8Array> =>
        (await channel.call("chunk", [args.integer(0), BigInt(offset), count])).bytes(0);
      return use({ size: args.real(1), read });
    }
    const path = resolve(args.string(1));
    const about = await stat(path).catch(() => undefined);
    if (!about?.isFile()) throw new Error(`there is no file ${path}`);
    const handle = await open(path);
    const read = async (offset: number, count: number): Promise<Uint8Array> => {
      const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(count), 0, count, offset);
      return buffer.subarray(0, bytesRead);
    };
    return use({ size: about.size, read }).finally(() => handle.close());
  }

  channel.serve("open", (args) =>
    inTurn(async (): Promise<Value[]> => {
      const name = { server: args.string(0), world: args.string(1), own: args.string(2) };
      const path = mapPath(home, name);
      const handle = ++lastHandle;
      try {
        sqlite ??= Sqlite.load();
        const file = await MapFile.open(await sqlite, path);
        maps.set(handle, { file, name, transfers: new Map() });
        return [handle, Number(file.readOnly), ...writeContents(file.contents())];
      } catch (cause) {
        await close(handle);
        throw new Error(`${path}: ${messageOf(cause)}`, { cause });
      }
    }),
  );
  channel.serve("write", async (args) => {
    opened(args).file.write(readChanges(args.from(1)));
    return [];
  });
  channel.serve("ground", async (args) => {
    const ground = opened(args).file.ground(args.values[1] as bigint);
    return ground ? writeGroundArgs(ground) : [];
  });
  channel.serve("overview", async (args) => [
    opened(args).file.overview({ segment: args.integer(1), level: args.integer(2), ...args.coord(3) }),
  ]);
  channel.serve("stage", async (args, context) => {
    const map = opened(args);
    const staged = await transfer(map, context, (watched) =>
      withSource(args, (source) => stageHmap(map.file, source, watched)),
    );
    return [staged.strayMarkers, ...writeContents(staged)];
  });
  channel.serve("export", async (args, context) => {
    const map = opened(args);
    const wanted = args.has(1) ? resolve(args.string(1)) : defaultExportPath(home, map.name);
    const path = /\.hmap$/i.test(wanted) ? wanted : `${wanted}.hmap`;
    const { grids, markers } = await transfer(map, context, (watched) => writeHmap(map.file, path, watched));
    return [path, grids, markers];
  });
  channel.serve("close", (args) => inTurn(() => close(args.integer(0))).then(() => []));

  return new Promise<void>(channel.onClose).then(() =>
    inTurn(async () => void (await Promise.all([...maps.keys()].map(close)))),
  );
}
