import type { ResourceRef } from "../protocol/values/index.ts";
import type { SpriteLinkLayer } from "./layers/links.ts";

/** The sprite that an `slink` layer stands for, on ground whose tileset has these tags. */
export function followSpriteLink({ nodes, root }: SpriteLinkLayer, tags: readonly string[]): ResourceRef {
  let node = nodes[root]!;
  while (node.kind === "byTileTag") {
    node = nodes[node.choices.find(({ tag }) => tags.includes(tag))?.node ?? node.otherwise]!;
  }
  return node.resource;
}
