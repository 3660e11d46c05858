import { allOf, chain, Deferred, mapPending, type Pending, ready } from "../../base/pending.ts";
import { NO_DATA } from "../../protocol/objects/index.ts";
import type { ResourceRef } from "../../protocol/values/index.ts";
import type { Resource } from "../../resources/resource.ts";
import { followSpriteLink } from "../../resources/sprite-link.ts";
import { isActive, partsMaskOf } from "../../resources/sprite-state.ts";

/** Real links lead on once or twice. The limit also ends a ring of them. */
const MAX_LINK_DEPTH = 3;
/** Of one resource. */
const MAX_LINKS = 8;

/** `once` plays a `cl` clip, `repeat` plays `beg`, `rep` and `end`, and `ambient` joins the ambience. */
export interface SpriteSound {
  readonly kind: "once" | "repeat" | "ambient";
  readonly resource: Resource;
}

export interface SpriteSetting {
  load(ref: ResourceRef): Pending<Resource>;
  /** Those of the tileset under it. */
  groundTags(): readonly string[];
}

const SILENCE = ready<SpriteSound[]>([]);

export function isAmbient(resource: Resource): boolean {
  return resource.first("clamb") !== undefined || resource.find("audio2", "amb") !== undefined;
}

/** What cannot be loaded makes no sound. Whoever draws it reports that. */
export function orSilence(sounds: Pending<SpriteSound[]>): Pending<SpriteSound[]> {
  const result = new Deferred<SpriteSound[]>();
  sounds.whenSettled(() => result.resolve(sounds.value ?? []));
  return result;
}

/** The sounds that a resource makes as a sprite with that data. */
export function soundsOf(
  resource: Resource,
  data: Uint8Array,
  setting: SpriteSetting,
  depth = 0,
): Pending<SpriteSound[]> {
  const linked = (ref: ResourceRef, linkedData: Uint8Array): Pending<SpriteSound[]> =>
    depth >= MAX_LINK_DEPTH
      ? SILENCE
      : orSilence(chain(setting.load(ref), (other) => soundsOf(other, linkedData, setting, depth + 1)));
  const spriteLink = resource.first("slink");
  if (spriteLink) return linked(followSpriteLink(spriteLink, setting.groundTags()), data);
  const links = resource.all("rlink");
  const own: SpriteSound[] = [];
  if (links.length === 0 && !resource.first("mesh")) {
    if (resource.find("audio2", "cl")) own.push({ kind: "once", resource });
    else if (resource.find("audio2", "rep")) own.push({ kind: "repeat", resource });
  }
  if (own.length === 0 && isAmbient(resource)) own.push({ kind: "ambient", resource });
  const mask = partsMaskOf(data);
  const parts = links
    .filter(({ id, link }) => (link.kind === "ambience" || link.kind === "sprite") && isActive(id, mask))
    .slice(0, MAX_LINKS)
    .flatMap(({ link }) => {
      if (link.kind === "sprite") return linked(link.resource, NO_DATA);
      if (link.kind !== "ambience") return [];
      const ambient = (other: Resource): SpriteSound[] =>
        isAmbient(other) ? [{ kind: "ambient", resource: other }] : [];
      return orSilence(mapPending(setting.load(link.resource), ambient));
    });
  if (parts.length === 0) return own.length === 0 ? SILENCE : ready(own);
  return mapPending(allOf(parts), (found) => [...own, ...found.flat()]);
}
