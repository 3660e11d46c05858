import type { Report } from "../../base/errors.ts";
import type { Disposable } from "../../base/owner.ts";
import type { MapStore, OpenMapStore, PickedFile, Watched } from "../../game/explored/store.ts";
import { Coord, float64, type Value } from "../../protocol/values/index.ts";
import { Channel } from "../remote/channel.ts";
import type { MapService } from "./line.ts";
import { readContents, readGroundArgs, writeChanges } from "./wire.ts";

/** The client's end of its maps' files. The host starts nothing for them until the first is opened. */
export class MapStores implements Disposable {
  /** What is being imported into each open map. */
  readonly #picked = new Map<number, PickedFile>();
  #channel: Channel | undefined;

  constructor(
    private readonly service: MapService,
    private readonly report: Report,
  ) {}

  readonly open: OpenMapStore = async ({ server, world, own }) => {
    this.#channel ??= this.#connect();
    const channel = this.#channel;
    const opened = await channel.call("open", [server, world, own]);
    const handle = opened.integer(0);
    const call = (name: string, args: Value[], watched?: Watched) =>
      channel.call(name, [handle, ...args], {
        signal: watched?.signal,
        onProgress: (share) => watched?.onProgress(Number(share)),
      });
    const store: MapStore = {
      readOnly: opened.flag(1),
      write: async (changes) => void (await call("write", writeChanges(changes))),
      async ground(id) {
        const found = await call("ground", [id]);
        return found.has(0) ? readGroundArgs(found) : undefined;
      },
      overview: async (square) =>
        (await call("overview", [square.segment, square.level, Coord.of(square)])).values[0] as Awaited<
          ReturnType<MapStore["overview"]>
        >,
      stage: async (file, watched) => {
        if (typeof file !== "string") this.#picked.set(handle, file);
        const source = typeof file === "string" ? file : float64(file.size);
        const staged = await call("stage", [source], watched).finally(() => this.#picked.delete(handle));
        return { strayMarkers: staged.integer(0), ...readContents(staged.from(1)) };
      },
      async export(path, watched) {
        const done = await call("export", [path ?? null], watched);
        return { path: done.string(0), grids: done.integer(1), markers: done.integer(2) };
      },
      close: async () => void (await call("close", [])),
    };
    return { store, contents: readContents(opened.from(2)) };
  };

  dispose(): void {
    this.#channel?.dispose();
  }

  #connect(): Channel {
    const line = this.service.connect({ frame: (bytes) => channel.receive(bytes), lost: () => channel.dispose() });
    const channel = new Channel((frame) => line.send(frame), this.report);
    channel.onClose(() => line.close());
    channel.serve("chunk", async (args) => {
      const piece = this.#picked.get(args.integer(0))?.slice(args.real(1), args.real(1) + args.integer(2));
      if (!piece) throw new Error("the import has ended");
      return [new Uint8Array(await piece.arrayBuffer())];
    });
    return channel;
  }
}
