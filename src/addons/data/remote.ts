import { GOING_AWAY, type Socket } from "../../api/data/network/services.ts";
import { type Args, type Value, Writer } from "../../protocol/values/index.ts";
import type { DataServices, StoreFile } from "./services.ts";

// The two ends of `DataServices` between a page and its host. Records travel as JSON, which can hold any string.

/** The part of the channel that is used here. */
interface Line {
  onClose(listener: () => void): unknown;
  on(name: string, handler: (args: Args) => void): void;
  serve(name: string, method: (args: Args, context: { signal: AbortSignal }) => Promise<readonly Value[]>): void;
  tell(name: string, ...args: Value[]): void;
  call(name: string, args?: readonly Value[], context?: { signal?: AbortSignal }): Promise<Args>;
}

/** Well under the largest frame that the host takes from a page. */
const PIECE_BYTES = 1024 * 1024;

/** The page's end. */
export function reachData(line: Line): DataServices {
  const ask = async <T>(name: string, args: Value[] = [], signal?: AbortSignal): Promise<T> =>
    JSON.parse((await line.call(name, args, { signal })).string(0));
  /** The next call takes these bytes. Pieces that no call follows are lost with the page, so a batch is never half sent. */
  const upload = (bytes: Uint8Array): void => {
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      line.tell("data.piece", bytes.subarray(start, start + PIECE_BYTES));
    }
  };

  return {
    stores: {
      async open(id) {
        const opened = await line.call("store.open", [id]);
        const handle = opened.integer(0);
        return {
          path: opened.string(1),
          readOnly: opened.flag(2),
          bytes: opened.bytes(3),
          async write(changes) {
            upload(changes);
            await line.call("store.write", [handle]);
          },
          close: async () => void (await line.call("store.close", [handle])),
        };
      },
      list: () => ask("store.list"),
      sweep: () => ask("store.sweep"),
    },
    network: {
      async fetch(destination, body, signal) {
        signal.throwIfAborted();
        if (body) upload(body);
        return ask("http.fetch", [JSON.stringify(destination), Number(body !== undefined)], signal);
      },
      async connect(destination, wanted, signal) {
        const opened = await line.call("socket.connect", [JSON.stringify(destination), wanted ?? null], { signal });
        const handle = opened.integer(0);
        return {
          protocol: opened.string(1),
          receive: () => ask("socket.receive", [handle]),
          send: async (text) => void (await Promise.allSettled([line.call("socket.send", [handle, text])])),
          close: (code, reason) => line.tell("socket.close", handle, code, JSON.stringify(reason)),
        };
      },
    },
  };
}

/** The host's end. When the channel closes, so do the page's stores and connections. */
export function serveData(line: Line, { stores, network }: DataServices, onError: (error: unknown) => void): void {
  const files = new Map<number, Pick<StoreFile, "write" | "close">>();
  const sockets = new Map<number, Socket>();
  let lastHandle = 0;
  let pieces = new Writer();
  const uploaded = (): Uint8Array => {
    const bytes = pieces.finish();
    pieces = new Writer();
    return bytes;
  };
  const find = <T>(open: Map<number, T>, args: Args): T => {
    const found = open.get(args.integer(0));
    if (!found) throw new Error("it is closed");
    return found;
  };

  line.on("data.piece", (args) => pieces.bytes(args.bytes(0)));
  line.serve("store.open", async (args, { signal }) => {
    const { path, readOnly, bytes, write, close } = await stores.open(args.string(0));
    if (signal.aborted) await close();
    signal.throwIfAborted();
    files.set(++lastHandle, { write, close });
    return [lastHandle, path, Number(readOnly), bytes];
  });
  line.serve("store.write", async (args) => {
    const changes = uploaded();
    await find(files, args).write(changes);
    return [];
  });
  line.serve("store.close", async (args) => {
    const file = find(files, args);
    files.delete(args.integer(0));
    await file.close();
    return [];
  });
  line.serve("store.list", async () => [JSON.stringify(await stores.list())]);
  line.serve("store.sweep", async () => [JSON.stringify(await stores.sweep())]);

  line.serve("http.fetch", async (args, { signal }) => {
    const body = args.flag(1) ? uploaded() : undefined;
    return [JSON.stringify(await network.fetch(JSON.parse(args.string(0)), body, signal))];
  });
  line.serve("socket.connect", async (args, { signal }) => {
    const socket = await network.connect(JSON.parse(args.string(0)), args.has(1) ? args.string(1) : undefined, signal);
    if (signal.aborted) socket.close(GOING_AWAY, "");
    signal.throwIfAborted();
    sockets.set(++lastHandle, socket);
    return [lastHandle, socket.protocol];
  });
  line.serve("socket.receive", async (args) => {
    const news = await find(sockets, args).receive();
    if (news.ending) sockets.delete(args.integer(0));
    return [JSON.stringify(news)];
  });
  line.serve("socket.send", async (args) => {
    await find(sockets, args).send(args.bytes(1));
    return [];
  });
  line.on("socket.close", (args) => sockets.get(args.integer(0))?.close(args.integer(1), JSON.parse(args.string(2))));

  line.onClose(() => {
    for (const file of files.values()) file.close().catch(onError);
    for (const socket of sockets.values()) socket.close(GOING_AWAY, "");
  });
}
