import { Reader } from "../../../protocol/values/index.ts";
import type { Resource } from "../../../resources/resource.ts";
import type { Clip } from "../animator.ts";
import type { Site } from "../sprite.ts";

/**
 * `lib/synchro`: the resource's first animation, in step with another object's. The data may name that object, and an
 * overlay on it; otherwise it is the one that is ridden.
 */
export function synchronisedClips(resource: Resource, data: Uint8Array): Clip[] {
  const reader = new Reader(data);
  const objectId = reader.atEnd ? undefined : reader.uint32();
  const overlayId = reader.atEnd ? 0 : reader.int32();
  const timeAt = (site: Site): number => {
    const leader = site.neighbour(objectId);
    const sprite = overlayId === 0 ? leader?.sprite : leader?.overlaySprite(overlayId);
    return sprite?.animator?.playing[0]?.playback.time ?? 0;
  };
  return [{ animation: resource.require("skan"), resource, timeAt }];
}
