import { createHash } from "node:crypto";
import { join } from "node:path";
import type { MapName } from "../../game/explored/store.ts";

const MAX_PLAIN_LENGTH = 60;

/** A file's name that is the same on every system, and differs for texts that differ. Servers choose some of them. */
function fileNameOf(text: string): string {
  const plain = text
    .toLowerCase()
    .replace(/[^a-z0-9.-]/g, "_")
    .slice(0, MAX_PLAIN_LENGTH);
  const isPlain = plain === text && !/_|\.$/.test(plain);
  return isPlain ? plain : `${plain}_${createHash("sha256").update(text).digest("hex").slice(0, 10)}`;
}

function titleOf({ world, own }: MapName): string {
  return `world${world && `-${fileNameOf(world)}`}${own && `+${fileNameOf(own)}`}`;
}

export function mapPath(home: string, name: MapName): string {
  return join(home, "maps", `server-${fileNameOf(name.server)}`, `${titleOf(name)}.sqlite`);
}

export function defaultExportPath(home: string, name: MapName): string {
  const time = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  return join(home, "exports", `${titleOf(name)}-${time}.hmap`);
}
