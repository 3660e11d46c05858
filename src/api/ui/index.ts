import type * as ui from "../../ui/index.ts";
import type { Scope } from "../core/scope.ts";
import { build } from "./build/builders.ts";
import { Widget } from "./widget/widget.ts";

export { ClientUi } from "./client-ui.ts";
export { TEXT_CACHE_LIMITS, TextCache } from "./draw/text-cache.ts";
export { SessionUi } from "./session-ui.ts";
export { Widget };

/** A column of the caller's own, of a fixed width, inside a widget of the client's. It goes when that one does. */
export function openPanel(scope: Scope, parent: ui.Widget, width: number): Widget {
  return Widget.of(scope, build(scope, "column", parent).widget)!.size(width);
}
