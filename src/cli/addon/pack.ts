import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { zipSync } from "fflate";
import { messageOf } from "../../base/errors.ts";
import { unzipAddon } from "../../host/addons/unzip.ts";
import { check } from "./check.ts";
import { openProject, TESTS_FOLDER } from "./project.ts";

/** The same files then always make the same zip. */
const FILE_TIME = new Date(2000, 0, 1);

export async function packAddon(folder: string, { out }: { out?: string }): Promise<void> {
  const project = await openProject(folder);
  await check(project);
  const { id, dir } = project.addon;
  const { version, files: run } = project.addon.manifest!;
  const name = [id, version?.replace(/[^\w.+-]/g, "_")].filter(Boolean).join("-");
  const path = resolve(out ?? join(dirname(dir), `${name}.zip`));
  const shipped = [...project.files].filter(
    ([file]) => run.includes(file) || (!file.startsWith(TESTS_FOLDER) && join(dir, file) !== path),
  );
  const zip = zipSync(Object.fromEntries(shipped.map(([file, bytes]) => [`${id}/${file}`, bytes])), {
    mtime: FILE_TIME,
  });
  await unzipAddon(zip).catch((cause) => {
    throw new Error(`Players could not install it: ${messageOf(cause)}.`, { cause });
  });
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, zip);
  console.log(`Packed ${shipped.length} files into ${path}`);
}
