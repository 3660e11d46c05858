import { reachData } from "../../addons/data/remote.ts";
import { reachAddons } from "../../addons/remote.ts";
import type { Point } from "../../base/geometry.ts";
import type { Ending, Link, LinkListener, Message } from "../../protocol/link.ts";
import { type Args, Coord, type Value } from "../../protocol/values/index.ts";
import type { Gateway, LoginRequest } from "../gateway.ts";
import { reachMaps } from "../map/line.ts";
import { ObservedPreferences } from "../preferences.ts";
import type { Channel } from "./channel.ts";
import type { HostServices } from "./host-services.ts";
import { readAccount } from "./serve-page.ts";

/** The page's end of the channel. */
export async function reachHost(channel: Channel): Promise<HostServices> {
  const hello = await channel.call("hello");
  const pairs = (index: number) => lists(hello.list(index)).map((pair) => [pair.string(0), pair.string(1)] as const);
  const preferences = new ObservedPreferences(pairs(2));
  const replay = hello.has(5) ? { recording: hello.list(5).bytes(0), speed: hello.list(5).real(1) } : undefined;
  preferences.onChange(({ key, value }) => channel.tell("prefer", key, value ?? null));
  return {
    preferences,
    gateway: remoteGateway(channel),
    addons: reachAddons(channel),
    data: reachData(channel),
    maps: reachMaps(channel),
    launch: {
      officialServer: hello.string(3),
      server: hello.has(0) ? hello.string(0) : undefined,
      logIn: hello.flag(1),
      replay,
    },
    about: Object.fromEntries(pairs(4)),
    saveFile: async (name, bytes) => (await channel.call("saveFile", [name, bytes])).string(0),
    log: (line) => channel.tell("log", line.replaceAll("\0", "")),
  };
}

function remoteGateway(channel: Channel): Gateway {
  const listeners = new Map<number, LinkListener>();
  const listener = (args: Args): LinkListener | undefined => listeners.get(args.integer(0));
  const end = (id: number, ending: Ending): void => {
    const last = listeners.get(id);
    listeners.delete(id);
    last?.ended(ending);
  };
  channel.on("message", (args) => listener(args)?.message({ type: args.integer(1), payload: args.bytes(2) }));
  channel.on("objects", (args) => listener(args)?.objects(args.bytes(1)));
  channel.on("mapPiece", (args) => listener(args)?.mapPiece(args.bytes(1)));
  channel.on("ended", (args) => end(args.integer(0), { clean: args.flag(1), reason: args.string(2) }));
  channel.onClose(() => {
    for (const id of [...listeners.keys()]) end(id, { clean: false, reason: "Stenness has stopped." });
  });

  return {
    async logIn(request, progress) {
      const results = await channel.call("logIn", writeRequest(request), progress);
      const link = new RemoteLink(channel, listeners, results.from(2));
      return { link, resourceSet: results.string(0), server: results.string(1) };
    },
    resources: (set) => ({
      fetch: async (name, version) => (await channel.call("resource", [set, name, version ?? null])).bytes(0),
    }),
    remembered: async () => lists(await channel.call("remembered")).map(readAccount),
    forget: async ({ server, user }) => void (await channel.call("forget", [server, user])),
  };
}

class RemoteLink implements Link {
  readonly #id: number;
  readonly account: string;
  #counters: Link["counters"];
  #counting = false;

  constructor(
    private readonly channel: Channel,
    private readonly listeners: Map<number, LinkListener>,
    opened: Args,
  ) {
    this.#id = opened.integer(0);
    this.account = opened.string(1);
  }

  /** Each read asks the host for the next one, so they cost nothing while nobody looks. */
  get counters(): Link["counters"] {
    if (!this.#counting) {
      this.#counting = true;
      const keep = (pairs: Args): void => {
        this.#counters = Object.fromEntries(lists(pairs).map((pair) => [pair.string(0), pair.real(1)]));
        this.#counting = false;
      };
      this.channel.call("counters", [this.#id]).then(keep, () => {});
    }
    return this.#counters;
  }

  listen(listener: LinkListener): void {
    this.listeners.set(this.#id, listener);
    this.channel.tell("listen", this.#id);
  }

  send({ type, payload }: Message): void {
    this.channel.tell("send", this.#id, type, payload);
  }

  requestGrid(grid: Point): void {
    this.channel.tell("requestGrid", this.#id, Coord.of(grid));
  }

  async handOver(widgetId: number): Promise<Link> {
    return new RemoteLink(this.channel, this.listeners, await this.channel.call("handOver", [this.#id, widgetId]));
  }

  /** If the channel has closed, the host has closed the session. */
  async close(): Promise<void> {
    await Promise.allSettled([this.channel.call("close", [this.#id])]);
  }
}

function writeRequest(request: LoginRequest): Value[] {
  if (request.kind === "practice" || request.kind === "launch") return [request.kind];
  const account = [request.kind, request.server, request.user];
  return request.kind === "remembered" ? account : [...account, request.password, Number(request.remember)];
}

function lists(args: Args): Args[] {
  return args.values.map((_, index) => args.list(index));
}
