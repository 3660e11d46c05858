import { messageOf, type Report } from "../../base/errors.ts";
import type { Disposable } from "../../base/owner.ts";
import { readContainer } from "../../resources/container.ts";
import type { ResourceSource } from "../../resources/pool.ts";
import { ResourceError } from "../../resources/resource.ts";
import { DiskCache } from "./disk-cache.ts";
import { Downloader, type DownloadOptions } from "./downloader.ts";

interface SourceOptions extends DownloadOptions {
  /** An `http:` or `https:` URL, under which the `.res` files lie. */
  readonly baseUrl: string;
  /** It may be shared by several servers and processes. Without it nothing is kept on disk. */
  readonly cacheFolder?: string | undefined;
  readonly maxCacheBytes?: number;
  /** Is told when the cache cannot be read or written, which never fails a load. */
  readonly report?: Report;
}

/** Real names are under 100 characters. */
const MAX_NAME_LENGTH = 1024;

/** Resources from a web server, behind a disk cache. Disposing of it ends the downloads under way. */
export function createResourceSource(options: SourceOptions): ResourceSource & Disposable {
  const { cacheFolder, maxCacheBytes, report = () => {} } = options;
  const base = parseBase(options.baseUrl);
  const downloader = new Downloader(base.protocol, options);
  const cache = cacheFolder === undefined ? undefined : new DiskCache(cacheFolder, maxCacheBytes);
  const cacheFailed = (error: unknown): undefined => void report("resource cache", error);
  return {
    async fetch(name, version) {
      const url = urlOf(base, name);
      const cached = await cache?.read(url.href).catch(cacheFailed);
      if (cached && (version === undefined || readContainer(cached).version === version)) return cached;
      let bytes: Uint8Array;
      try {
        bytes = await downloader.get(url);
        readContainer(bytes);
      } catch (cause) {
        throw new ResourceError(`${name} could not be had from ${base.host}: ${messageOf(cause)}`, { cause });
      }
      await cache?.write(url.href, bytes).catch(cacheFailed);
      return bytes;
    },
    dispose: () => downloader.dispose(),
  };
}

function parseBase(text: string): URL {
  const base = URL.canParse(text) ? new URL(text) : undefined;
  if (base?.protocol !== "http:" && base?.protocol !== "https:") {
    throw new Error(`The resource address "${text}" is not an http: or https: URL.`);
  }
  if (!base.pathname.endsWith("/")) base.pathname += "/";
  return base;
}

/** Names come from servers and from other resources. Refused are those that a server might read as another path. */
export function checkResourceName(name: string): string {
  const parts = name.slice(0, MAX_NAME_LENGTH).split("/");
  if (name.length > MAX_NAME_LENGTH || parts.some((part) => /^\.{0,2}$|[\\\p{Cc}\p{Cs}]/u.test(part))) {
    throw new ResourceError(`${JSON.stringify(name.slice(0, 100))} is not a valid resource name`);
  }
  return name;
}

function urlOf(base: URL, name: string): URL {
  return new URL(`${checkResourceName(name).split("/").map(encodeURIComponent).join("/")}.res`, base);
}
