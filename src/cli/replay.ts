import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../base/errors.ts";
import { Replay } from "../client/recording/replay.ts";
import { createResourceSource } from "../host/resources/source.ts";
import type { ServiceOptions } from "../host/services.ts";
import { createArt } from "../practice/art/index.ts";
import type { ResourceSource } from "../resources/pool.ts";

interface ReplayOptions {
  readonly speed?: number;
  readonly resources?: string;
}

/** Hours of a busy town. A recording is played from memory. */
const MAX_MEBIBYTES = 200;

/** What the host needs in order to play a recording. A file that is none is an error here, before any window opens. */
export async function openReplay(
  file: string,
  home: string,
  options: ReplayOptions,
): Promise<Pick<ServiceOptions, "replay" | "replayResources">> {
  try {
    if ((await stat(file)).size > MAX_MEBIBYTES * 2 ** 20) throw new Error(`It is larger than ${MAX_MEBIBYTES} MiB.`);
    const recording = await readFile(file);
    const { speed = 1 } = options;
    new Replay(new TextDecoder().decode(recording), () => {}).speed = speed;
    return { replay: { recording, speed }, replayResources: resourcesFor(options.resources, home) };
  } catch (cause) {
    throw new Error(`${file} cannot be played. ${messageOf(cause)}`, { cause });
  }
}

/** A recording does not say where its resources are. The practice world's are known by their versions. */
function resourcesFor(baseUrl: string | undefined, home: string): ResourceSource {
  const art = createArt();
  const served =
    baseUrl === undefined ? undefined : createResourceSource({ baseUrl, cacheFolder: join(home, "cache") });
  return {
    async fetch(name, version) {
      const own = art.get(name);
      if (own && (own.version === version || (version === undefined && !served))) return own.bytes;
      if (served) return served.fetch(name, version);
      throw new Error(`${name} is not the practice world's. Say with --resources where that server's resources are.`);
    },
  };
}
