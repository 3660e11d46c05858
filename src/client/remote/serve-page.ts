import { serveData } from "../../addons/data/remote.ts";
import { serveAddons } from "../../addons/remote.ts";
import type { Link } from "../../protocol/link.ts";
import { type Args, float64, type Value } from "../../protocol/values/index.ts";
import type { Account, LoginRequest } from "../gateway.ts";
import { relayMaps } from "../map/line.ts";
import type { Channel } from "./channel.ts";
import type { HostServices } from "./host-services.ts";

/** The host's end of the channel. The result settles once the channel has closed, and the page's sessions with it. */
export function servePage(channel: Channel, services: HostServices): Promise<void> {
  const { gateway, preferences } = services;
  const links = new Map<number, Link>();
  let lastLink = 0;

  /** A link that opens after its caller has gone is closed again. */
  async function keep(link: Link, signal: AbortSignal): Promise<Value[]> {
    if (signal.aborted) await link.close();
    signal.throwIfAborted();
    links.set(++lastLink, link);
    return [lastLink, link.account];
  }

  serveData(channel, services.data, (error) => services.log(String(error)));
  serveAddons(channel, services.addons);
  if (services.maps) relayMaps(channel, services.maps);
  channel.serve("hello", async () => {
    const { officialServer, server, logIn, replay } = services.launch;
    const recording = replay ? [replay.recording, float64(replay.speed)] : null;
    return [
      server ?? null,
      Number(logIn),
      preferences.entries(),
      officialServer,
      Object.entries(services.about),
      recording,
    ];
  });
  channel.on("prefer", (args) => preferences.set(args.string(0), args.has(1) ? args.string(1) : undefined));
  channel.serve("saveFile", async (args) => [await services.saveFile(args.string(0), args.bytes(1))]);
  channel.on("log", (args) => services.log(args.string(0)));

  channel.serve("logIn", async (args, context) => {
    const { link, resourceSet, server = "" } = await gateway.logIn(readRequest(args), context);
    return [resourceSet, server, ...(await keep(link, context.signal))];
  });
  channel.serve("remembered", async () => (await gateway.remembered()).map(({ server, user }) => [server, user]));
  channel.serve("forget", async (args) => {
    await gateway.forget(readAccount(args));
    return [];
  });
  channel.serve("resource", async (args) => {
    return [await gateway.resources(args.string(0)).fetch(args.string(1), args.has(2) ? args.integer(2) : undefined)];
  });

  channel.on("listen", (args) => {
    const id = args.integer(0);
    links.get(id)?.listen({
      message: ({ type, payload }) => channel.tell("message", id, type, payload),
      objects: (body) => channel.tell("objects", id, body),
      mapPiece: (body) => channel.tell("mapPiece", id, body),
      ended({ clean, reason }) {
        links.delete(id);
        channel.tell("ended", id, Number(clean), reason);
      },
    });
  });
  channel.on("send", (args) => links.get(args.integer(0))?.send({ type: args.integer(1), payload: args.bytes(2) }));
  channel.on("requestGrid", (args) => links.get(args.integer(0))?.requestGrid(args.coord(1)));
  channel.serve("counters", async (args) =>
    Object.entries(links.get(args.integer(0))?.counters ?? {}).map(([name, value]) => [name, float64(value)]),
  );
  channel.serve("handOver", async (args, { signal }) => {
    const link = links.get(args.integer(0));
    if (!link) throw new Error("The session has ended.");
    return keep(await link.handOver(args.integer(1)), signal);
  });
  channel.serve("close", async (args) => {
    await links.get(args.integer(0))?.close();
    links.delete(args.integer(0));
    return [];
  });

  return new Promise<void>(channel.onClose).then(async () => {
    await Promise.all([...links.values()].map((link) => link.close()));
  });
}

export function readAccount(args: Args): Account {
  return { server: args.string(0), user: args.string(1) };
}

function readRequest(args: Args): LoginRequest {
  const kind = args.string(0);
  if (kind === "practice" || kind === "launch") return { kind };
  const account = readAccount(args.from(1));
  if (kind === "remembered") return { kind, ...account };
  return { kind: "password", ...account, password: args.string(3), remember: args.flag(4) };
}
