import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { describeFault, FaultLog } from "../../base/faults.ts";
import { Deferred } from "../../base/pending.ts";
import type { Channel } from "../../client/remote/channel.ts";
import { homeFolder } from "../../host/home.ts";
import { OFFICIAL_HOST } from "../../host/net/address.ts";
import { startPageServer } from "../../host/window/page-server.ts";
import { pageFiles, RELOAD_MILLISECONDS } from "../../host/window/window-host.ts";
import { parseResource, type Resource } from "../../resources/resource.ts";
import { interruption } from "../interruption.ts";
import { showPage } from "../show-page.ts";
import { readResourceFile } from "./read.ts";
import { folderShelf, practiceShelf, type Shelf, shelvesAbove, webShelf } from "./shelves.ts";

interface ViewCommand {
  readonly resources?: string;
  readonly with?: readonly string[];
  readonly home?: string;
  readonly port?: number;
  readonly open: boolean;
}

/** A player's folder has some 400 poses and clothes. No more files than this are looked into for poses. */
const MAX_NEIGHBOURS = 1000;

/** Where a model and what it links to are looked for, in order. */
class Shelves {
  /** Those that were given as files, by the names that the page knows them by. */
  readonly #files = new Map<string, Uint8Array>();

  constructor(private readonly shelves: readonly Shelf[]) {}

  /** A file, or else a name. */
  async open(given: string): Promise<Resource> {
    const name = isFile(given) ? basename(given, ".res") : given;
    if (isFile(given)) this.#files.set(name, await readResourceFile(given));
    return parseResource(name, await this.get(name));
  }

  async get(name: string): Promise<Uint8Array> {
    let bytes = this.#files.get(name);
    for (const shelf of this.shelves) bytes ??= await shelf.get(name);
    if (bytes) return bytes;
    throw new Error(
      `${name} was not found. Say where to look with --resources: a folder, or a URL such as https://${OFFICIAL_HOST}/res/.`,
    );
  }

  /** The animations in a model's folder that move its skeleton. */
  async posesFor(model: Resource): Promise<string[]> {
    const bones = model.first("skel")?.boneIndex;
    if (!bones || model.first("skan")) return [];
    const lists = await Promise.all(this.shelves.map((shelf) => shelf.beside(model.name)));
    const poses: string[] = [];
    for (const name of lists
      .find((names) => names.includes(model.name))
      ?.sort()
      .slice(0, MAX_NEIGHBOURS) ?? []) {
      const other = await this.open(name).catch(() => undefined);
      const fits = other?.first("skan")?.tracks.every(({ bone }) => bones.has(bone));
      if (fits && !other?.first("mesh")) poses.push(name);
    }
    return poses;
  }
}

function isFile(given: string): boolean {
  return given.endsWith(".res") || (existsSync(given) && statSync(given).isFile());
}

function shelfAt(place: string, home: string): Shelf {
  if (/^https?:/i.test(place)) return webShelf(place, join(home, "cache"));
  if (statSync(place, { throwIfNoEntry: false })?.isDirectory()) return folderShelf(place);
  throw new Error(`--resources: ${place} is neither a folder nor an http: or https: URL.`);
}

export async function resView(subject: string, options: ViewCommand): Promise<void> {
  const stop = interruption();
  const home = homeFolder(options.home);
  const named = options.resources === undefined ? undefined : shelfAt(options.resources, home);
  try {
    const rest = named ?? (await practiceShelf());
    const shelves = new Shelves(isFile(subject) ? [...shelvesAbove(subject), rest] : [rest]);
    const model = await shelves.open(subject);
    const others = await Promise.all((options.with ?? []).map((given) => shelves.open(given)));
    if (![model, ...others].some((each) => each.first("mesh") ?? each.first("rlink"))) {
      const advice = model.first("skel") ? " Give the models for its skeleton with --with." : "";
      throw new Error(`${subject} has no model in it.${advice}`);
    }
    const names = new Set([model.name, ...others.map(({ name }) => name), ...(await shelves.posesFor(model))]);
    await serve(shelves, [...names], { ...options, home }, stop);
  } finally {
    named?.dispose?.();
  }
}

async function serve(
  shelves: Shelves,
  names: string[],
  options: ViewCommand & { home: string },
  stop: AbortSignal,
): Promise<void> {
  const faults = new FaultLog();
  faults.onFault((fault) => console.error(describeFault(fault)));
  const [visited, abandoned] = [new Deferred<void>(), new Deferred<void>()];
  const pages = new Set<Channel>();
  const onPage = (channel: Channel): void => {
    visited.resolve();
    pages.add(channel);
    channel.serve("subjects", async () => names);
    channel.serve("resource", async (args) => [await shelves.get(args.string(0))]);
    channel.onClose(() => {
      pages.delete(channel);
      setTimeout(() => pages.size === 0 && abandoned.resolve(), RELOAD_MILLISECONDS).unref();
    });
  };
  const files = await pageFiles("viewer.html");
  const server = await startPageServer({ port: options.port ?? 0, files, onPage, report: faults.report });
  try {
    console.log(`The viewer is at ${server.url}`);
    await showPage(
      { url: server.url, bounds: undefined, visited: visited.promise, abandoned: abandoned.promise },
      options,
      stop,
    );
  } finally {
    await server.close();
  }
}
