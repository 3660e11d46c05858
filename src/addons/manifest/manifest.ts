import { NETWORK_PERMISSIONS, PERMISSIONS, type Permission } from "../../api/core/permissions.ts";
import { parseHostEntry } from "../../api/data/network/origins.ts";
import { messageOf } from "../../base/errors.ts";
import { innerPath, isAddonId } from "./paths.ts";
import { API_VERSION, API_VERSION_FORM } from "./versions.ts";

export interface Dependency {
  readonly id: string;
  readonly minimum?: string;
  /** The addon cannot run without it. */
  readonly required: boolean;
}

export interface Manifest {
  readonly id: string;
  readonly name: string;
  readonly version?: string;
  readonly author?: string;
  readonly description?: string;
  readonly apiVersion?: string;
  /** Paths inside the folder, in the order in which they run. */
  readonly files: readonly string[];
  /** Each key or group as it was written, with the keys that it stands for. */
  readonly permissions: ReadonlyMap<string, readonly Permission[]>;
  readonly hosts: readonly string[];
  readonly dependencies: readonly Dependency[];
  /** The addons that are enabled together with it, if it is a bundle. */
  readonly bundled: readonly string[];
}

export class ManifestError extends Error {
  override readonly name = "ManifestError";
}

type Fields = Readonly<Record<string, unknown>>;

/** Real manifests are under 2 KB. */
export const MAX_MANIFEST_BYTES = 2 ** 20;
const ALL_KEYS = Object.keys(PERMISSIONS) as Permission[];
const DEPENDENCY = /^(.+?)(?:\s*>=\s*(\d+\.\d+\.\d+))?$/;

/** `folder` is the name that the id has to equal, where there is a folder yet. Throws a `ManifestError`. */
export function parseManifest(bytes: Uint8Array, folder?: string): Manifest {
  const fields = parseObject(bytes);
  const id = readId(fields, folder);
  const permissions = new Map(
    strings(fields, "permissions")
      .map((entry) => entry.trim())
      .filter((entry) => entry !== "")
      .map((entry) => [entry, keysOf(entry)]),
  );
  const isBundle = fields.bundle === true;
  const listed = dependencies(fields, "dependencies", !isBundle);
  return {
    id,
    name: shown(fields.name)?.trim() || id,
    version: shown(fields.version),
    author: shown(fields.author),
    description: shown(fields.description),
    apiVersion: readApiVersion(fields),
    files: readFiles(fields),
    permissions,
    hosts: readHosts(fields, [...permissions.values()].flat()),
    dependencies: [...listed, ...dependencies(fields, "optional_dependencies", false)],
    bundled: isBundle ? listed.map((dependency) => dependency.id) : [],
  };
}

export function declaredKeys(manifest: Manifest): Set<Permission> {
  return new Set([...manifest.permissions.values()].flat());
}

function refuse(reason: string): never {
  throw new ManifestError(reason);
}

function quote(value: unknown): string {
  return JSON.stringify(value).slice(0, 200);
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parseObject(bytes: Uint8Array): Fields {
  if (bytes.length > MAX_MANIFEST_BYTES) refuse(`it is larger than ${MAX_MANIFEST_BYTES} bytes`);
  const text = new TextDecoder().decode(bytes);
  if (text.includes("\0")) refuse("it is not UTF-8 text; save it as UTF-8");
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    const lineAt = (_: string, position: string) => `on line ${text.slice(0, Number(position)).split("\n").length}`;
    const reason = messageOf(error).replace(/in JSON at position (\d+).*/s, lineAt);
    refuse(`it is not valid JSON: ${reason.replace(/\s+/g, " ")}`);
  }
  return isObject(parsed) ? parsed : refuse("it should hold a JSON object");
}

function readId({ id }: Fields, folder: string | undefined): string {
  if (id === undefined) refuse('"id" is missing');
  if (typeof id !== "string") refuse(`"id" should be a string, not ${quote(id)}`);
  if (folder !== undefined && id !== folder) refuse(`"id" is ${quote(id)}, but the folder is named ${quote(folder)}`);
  if (!isAddonId(id)) refuse(`"id" should be made of letters, digits, "-", "_" and ".", not ${quote(id)}`);
  return id;
}

function shown(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

function strings(fields: Fields, name: string, title = name): string[] {
  const list = fields[name] ?? [];
  if (!Array.isArray(list)) refuse(`"${title}" should be a list of strings, not ${quote(list)}`);
  list.forEach((entry, index) => {
    if (typeof entry !== "string") refuse(`entry ${index + 1} of "${title}" should be a string, not ${quote(entry)}`);
  });
  return list;
}

function readApiVersion({ api_version: version }: Fields): string | undefined {
  if (version === undefined || version === null) return undefined;
  if (typeof version === "string" && API_VERSION_FORM.test(version)) return version;
  return refuse(`"api_version" should be a string of two numbers, such as "${API_VERSION}", not ${quote(version)}`);
}

function readFiles(fields: Fields): string[] {
  if (fields.files === undefined) refuse('"files" is missing');
  const files = strings(fields, "files");
  if (files.length === 0) refuse('"files" should name at least one Lua file');
  return files.map((path) => innerPath(path) ?? refuse(`${quote(path)} in "files" is not inside the addon's folder`));
}

function keysOf(entry: string): Permission[] {
  if (entry === "*") refuse('"*" is not a permission: name each key, or a group such as "item.*"');
  const keys = ALL_KEYS.filter((key) => (entry.endsWith(".*") ? key.startsWith(entry.slice(0, -1)) : key === entry));
  if (keys.length > 0) return keys;
  const near = ALL_KEYS.filter((key) => key.startsWith(`${entry.split(".")[0]}.`));
  return refuse(`${quote(entry)} is not a permission${near.length > 0 ? `; there are ${near.join(", ")}` : ""}`);
}

function readHosts({ network }: Fields, keys: readonly Permission[]): string[] {
  if (network === undefined || network === null) return [];
  if (!isObject(network) || network.hosts === undefined) refuse('"network" should be an object with a list "hosts"');
  const hosts = strings(network, "hosts", "network.hosts").map((host) => host.trim());
  if (hosts.length > 0 && !keys.some((key) => NETWORK_PERMISSIONS.includes(key))) {
    refuse(`"network" lists hosts, but "permissions" has none of ${NETWORK_PERMISSIONS.join(", ")}`);
  }
  for (const host of hosts) {
    try {
      parseHostEntry(host);
    } catch (error) {
      refuse(`in "network.hosts": ${messageOf(error).replace(/\.$/, "")}`);
    }
  }
  return hosts;
}

function dependencies(fields: Fields, name: string, required: boolean): Dependency[] {
  return strings(fields, name).map((entry) => {
    const [, id = "", minimum] = DEPENDENCY.exec(entry.trim()) ?? [];
    if (!isAddonId(id))
      refuse(`${quote(entry)} in "${name}" should be an id, or an id and a version as in "lib>=1.2.0"`);
    return { id, minimum, required };
  });
}
