import { base64 } from "@scure/base";
import { ORIGIN } from "../../base/geometry.ts";
import type { Pending } from "../../base/pending.ts";
import { ANY_VERSION, type Args, ResourceRef } from "../../protocol/values/index.ts";
import type { Resource } from "../../resources/resource.ts";
import type { Widget } from "../../ui/index.ts";
import type { HudContext } from "./view.ts";

/** Browsers refuse a cursor of more than 128 pixels a side, and this is one of those with no compression. */
const MAX_BYTES = 128 * 128 * 4 + 1024;

/** `curs` names a resource by id, or by name and version. With neither, it clears the cursor. */
export function cursorResource({ game }: HudContext, args: Args): Pending<Resource> | undefined {
  const name = args.values[0];
  const key = typeof name === "string" ? new ResourceRef(name, args.integer(1, ANY_VERSION)) : args.optionalResource(0);
  return key === undefined ? undefined : game.resources.load(key);
}

export function showCursor(widget: Widget, args: Args, context: HudContext): void {
  const resource = cursorResource(context, args);
  widget.cursor = undefined;
  widget.tree.requestFrame();
  if (!resource) return;
  // A cursor tells the player that the next click is an action, so one that cannot be shown must still differ.
  widget.cursor = "crosshair";
  if (!resource.value) throw resource.error ?? new Error("its resource never arrived");
  const { picture, scale } = resource.value.require("image");
  const { x, y } = resource.value.first("neg")?.centre ?? ORIGIN;
  if (picture.bytes.length > MAX_BYTES) return;
  const url = `url("data:image/${picture.format};base64,${base64.encode(picture.bytes)}")`;
  widget.cursor = `image-set(${url} ${scale}x) ${x} ${y}, crosshair`;
}
