import { on } from "node:events";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type Options, type ZipFile } from "yauzl";
import { innerPath } from "../../addons/manifest/paths.ts";
import { type AddonFiles, MANIFEST_FILE, MAX_ZIP_BYTES } from "../../addons/source.ts";
import { messageOf } from "../../base/errors.ts";
import { isLeftOut, MAX_FILES, MAX_FOLDER_BYTES } from "./read-folder.ts";

/** Names that Windows would take for a device, a stream or another file. */
const UNSAFE_NAME = /[:*?"<>|\p{Cc}]|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/iu;

/** The files of a zipped addon, whose manifest is at the top or in the zip's only folder. Nothing is written. */
export async function unzipAddon(zip: Uint8Array): Promise<AddonFiles> {
  if (zip.length > MAX_ZIP_BYTES) throw new Error(`the zip is larger than ${MAX_ZIP_BYTES / 2 ** 20} MB`);
  const archive = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(Buffer.from(zip), {
    lazyEntries: true,
  }).catch((cause) => Promise.reject(new Error("it is not a zip file, or is cut short", { cause })));
  const entries = await listFiles(archive);
  const paths = [...entries.keys()];
  const prefix = entries.has(MANIFEST_FILE) ? "" : `${paths[0]?.split("/")[0]}/`;
  if (!entries.has(prefix + MANIFEST_FILE) || !paths.every((path) => path.startsWith(prefix))) {
    throw new Error(`the zip has no ${MANIFEST_FILE}, at its top or in a single folder`);
  }
  const files = new Map<string, Uint8Array>();
  for (const [path, entry] of entries) {
    try {
      // The stream fails as soon as it gives more than the entry declared.
      const bytes = await buffer(await promisify(archive.openReadStream.bind(archive))(entry));
      if (crc32(bytes) !== entry.crc32) throw new Error("its checksum is wrong");
      files.set(path.slice(prefix.length), bytes);
    } catch (cause) {
      throw new Error(`${path} cannot be read from the zip: ${messageOf(cause)}`, { cause });
    }
  }
  return files;
}

async function listFiles(archive: ZipFile): Promise<Map<string, Entry>> {
  if (archive.entryCount > MAX_FILES) throw new Error(`the zip holds more than ${MAX_FILES} files`);
  const entries = new Map<string, Entry>();
  const arriving = on(archive, "entry", { close: ["end"] }) as AsyncIterable<[Entry]>;
  let bytes = 0;
  archive.readEntry();
  for await (const [entry] of arriving) {
    archive.readEntry();
    const path = innerPath(entry.fileName);
    if (entry.fileName.endsWith("/") || path?.split("/").some(isLeftOut)) continue;
    if (path === undefined || path.split("/").some((name) => UNSAFE_NAME.test(name)) || entries.has(path)) {
      throw new Error(`the zip holds a file named ${JSON.stringify(entry.fileName)}, which is not safe to write`);
    }
    bytes += entry.uncompressedSize;
    if (bytes > MAX_FOLDER_BYTES) throw new Error(`the zip would unpack to more than ${MAX_FOLDER_BYTES / 2 ** 20} MB`);
    entries.set(path, entry);
  }
  return entries;
}
