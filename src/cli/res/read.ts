import { readFile, stat } from "node:fs/promises";
import { MAX_RESOURCE_BYTES } from "../../resources/container.ts";

export async function readResourceFile(file: string): Promise<Uint8Array> {
  const stats = await stat(file).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${file}: ${cause.code === "ENOENT" ? "no such file" : cause.message}`, { cause });
  });
  if (!stats.isFile()) throw new Error(`${file} is not a file.`);
  if (stats.size > MAX_RESOURCE_BYTES) throw new Error(`${file} is over ${MAX_RESOURCE_BYTES} bytes long.`);
  return readFile(file);
}
