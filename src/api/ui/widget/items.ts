import type { Cancel } from "../../../base/owner.ts";
import { ItemModel } from "../../../game/models/items/item.ts";
import type * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { Item } from "../../game/items/item.ts";
import { SessionScope } from "../../game/session-scope.ts";
import { sessionOf } from "./reach.ts";

export function itemOf(scope: Scope, widget: ui.Widget): Item | undefined {
  const model = "model" in widget && widget.model instanceof ItemModel ? widget.model : undefined;
  const session = model && sessionOf(scope, widget);
  return session && Item.of(SessionScope.of(scope, session), model);
}

/** It does not look inside an item, so a stack counts as one. */
export function itemsIn(scope: Scope, widget: ui.Widget, found: Item[] = []): Item[] {
  const item = itemOf(scope, widget);
  if (item) found.push(item);
  else for (const child of widget.children) itemsIn(scope, child, found);
  return found;
}

/** Tells of the items there now at once, and of later changes on the step. */
export function watchItems(
  scope: Scope,
  widget: ui.Widget,
  { added, removed }: { added?(item: Item): void; removed?(item: Item): void },
): Cancel {
  let known = new Set<Item>();
  let cancelLook: Cancel | undefined;
  let stopped = false;
  const look = (): void => {
    const before = known;
    cancelLook = undefined;
    known = new Set(itemsIn(scope, widget));
    for (const item of before) if (!stopped && !known.has(item)) removed?.(item);
    for (const item of known) if (!stopped && !before.has(item)) added?.(item);
  };
  const stop = widget.tree.onChange(() => {
    cancelLook ??= scope.onNextStep(look);
  });
  look();
  return () => {
    stopped = true;
    stop();
    cancelLook?.();
  };
}
