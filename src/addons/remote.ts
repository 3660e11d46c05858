import { Emitter } from "../base/emitter.ts";
import type { Args, Value } from "../protocol/values/index.ts";
import type { AddonSource } from "./source.ts";

/** What this needs of the link between page and host. */
interface Link {
  on(name: string, handler: (args: Args) => void): void;
  tell(name: string, ...args: Value[]): void;
  serve(name: string, method: (args: Args) => Promise<readonly Value[]>): void;
  call(name: string, args?: readonly Value[]): Promise<Args>;
  onClose(listener: () => void): unknown;
}

/** The host's end. */
export function serveAddons(link: Link, source: AddonSource): void {
  link.serve("addons.list", async () =>
    (await source.list()).map(({ id, dir, manifest, shipped }) => [id, dir, manifest, Number(shipped === true)]),
  );
  link.serve("addons.read", async (args) => [...(await source.read(args.string(0)))]);
  link.serve("addons.inspect", async (args) => [await source.inspect(args.bytes(0))]);
  link.serve("addons.install", async (args) => [(await source.install(args.bytes(0))) ?? null]);
  link.onClose(source.onSave((id) => link.tell("addons.saved", id)));
}

/** The page's end. */
export function reachAddons(link: Link): AddonSource {
  const saved = new Emitter<string>();
  link.on("addons.saved", (args) => saved.emit(args.string(0)));
  const rowsOf = (args: Args): Args[] => args.values.map((_, index) => args.list(index));
  return {
    onSave: saved.event,
    list: async () =>
      rowsOf(await link.call("addons.list")).map((row) => ({
        id: row.string(0),
        dir: row.string(1),
        manifest: typeof row.values[2] === "string" ? row.string(2) : row.bytes(2),
        shipped: row.flag(3),
      })),
    read: async (id) =>
      new Map(rowsOf(await link.call("addons.read", [id])).map((row) => [row.string(0), row.bytes(1)])),
    inspect: async (zip) => (await link.call("addons.inspect", [zip])).bytes(0),
    async install(zip) {
      const answer = await link.call("addons.install", [zip]);
      return answer.has(0) ? answer.string(0) : undefined;
    },
  };
}
