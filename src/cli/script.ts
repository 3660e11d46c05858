import { access } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { ClientHost } from "../api/core/host.ts";
import { SCRIPT } from "../api/core/permissions.ts";
import { messageOf } from "../base/errors.ts";

type Script = (host: ClientHost) => Promise<void>;

/** Loads a JS or TS module whose default export is a function. */
export async function loadScript(file: string): Promise<Script> {
  await access(file).catch((cause) => Promise.reject(new Error(`There is no script ${file}.`, { cause })));
  // A run with no script pays for neither.
  const [{ tsImport }, { Client }] = await Promise.all([import("tsx/esm/api"), import("../api/client.ts")]);
  const loaded = await tsImport(pathToFileURL(resolve(file)).href, { parentURL: import.meta.url }).catch((cause) =>
    Promise.reject(new Error(`${file} cannot be loaded: ${messageOf(cause)}`, { cause })),
  );
  // Outside a package of type "module" the file is compiled to CommonJS, which wraps its exports once more.
  const run: unknown = loaded.default?.default ?? loaded.default;
  if (typeof run !== "function") {
    throw new Error(`${file} should export a function by default: export default async function (client) { … }`);
  }
  return async (host) => {
    try {
      await run(new Client(host, SCRIPT));
    } catch (cause) {
      throw new Error(`${file} failed: ${(cause instanceof Error && cause.stack) || messageOf(cause)}`, { cause });
    }
  };
}
