import { access } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Client } from "../api/client.ts";
import { messageOf } from "../base/errors.ts";

export type Script = (client: Client) => Promise<void>;

/** Loads a JS or TS module whose default export is a function. */
export async function loadScript(file: string): Promise<Script> {
  await access(file).catch((cause) => Promise.reject(new Error(`There is no script ${file}.`, { cause })));
  const { tsImport } = await import("tsx/esm/api");
  const loaded = await tsImport(pathToFileURL(resolve(file)).href, { parentURL: import.meta.url }).catch((cause) =>
    Promise.reject(new Error(`${file} cannot be loaded: ${messageOf(cause)}`, { cause })),
  );
  // Outside a package of type "module" the file is compiled to CommonJS, which wraps its exports once more.
  const run: unknown = loaded.default?.default ?? loaded.default;
  if (typeof run !== "function") {
    throw new Error(`${file} should export a function by default: export default async function (client) { … }`);
  }
  return async (client) => {
    try {
      await run(client);
    } catch (cause) {
      throw new Error(`${file} failed: ${(cause instanceof Error && cause.stack) || messageOf(cause)}`, { cause });
    }
  };
}
