import { Args, ResourceRef } from "../../../protocol/values/index.ts";
import type { Resource } from "../../../resources/resource.ts";
import type { SpriteLoader } from "../loader.ts";
import type { SpriteMaker } from "../sprite.ts";

/** Stands in for a resource's `spr` entry. */
export type ServedSprite = (loader: SpriteLoader, resource: Resource, data: Uint8Array) => Promise<SpriteMaker>;

/** A render link of `owner` that `code` builds. */
interface CodeLink {
  readonly owner: Resource;
  readonly code: Resource;
  readonly args: Args;
}

/** Stands in for a resource's `rlink` entry. */
export type ServedLink = (loader: SpriteLoader, link: CodeLink) => Promise<SpriteMaker>;

export function spriteEntryOf(resource: Resource): { className: string; args: Args } | undefined {
  const entry = resource.all("codeentry").flatMap(({ entries }) => entries.get("spr") ?? [])[0];
  return entry && { className: entry.className, args: new Args(entry.args ?? []) };
}

/** For a resource that served code names itself. The version that it names is not known here. */
export function anyVersionOf(name: string): ResourceRef {
  return new ResourceRef(name);
}
