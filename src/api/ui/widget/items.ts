import type { Event } from "../../../base/emitter.ts";
import type { Point } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import { ItemModel } from "../../../game/models/items/item.ts";
import type { ServerModel } from "../../../game/server/model.ts";
import { Depiction } from "../../../hud/items/depiction.ts";
import { Inventory } from "../../../hud/items/inventory.ts";
import { ItemIcon } from "../../../hud/items/item-icon.ts";
import type * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import type { WaitOptions } from "../../core/waiting.ts";
import { onDemand } from "../../events/feed.ts";
import { onceAStep } from "../../events/on-the-step.ts";
import { Item, type ItemSubject } from "../../game/items/item.ts";
import { SessionScope } from "../../game/session-scope.ts";
import { refuse, sessionOf } from "./reach.ts";

/** A worn item has an icon in each of its slots, and counts once. Icons are not looked into. */
function subjectsIn(widget: ui.Widget, found = new Set<ItemSubject>()): Set<ItemSubject> {
  if (widget instanceof Depiction) found.add(widget instanceof ItemIcon ? widget.model : widget);
  else for (const child of widget.children) subjectsIn(child, found);
  return found;
}

export function itemsIn(scope: Scope, widget: ui.Widget): Item[] {
  const session = sessionOf(scope, widget);
  if (!session) return [];
  const within = SessionScope.of(scope, session);
  return Array.from(subjectsIn(widget), (subject) => Item.of(within, subject));
}

export function itemOf(scope: Scope, widget: ui.Widget): Item | undefined {
  return widget instanceof Depiction ? itemsIn(scope, widget)[0] : undefined;
}

/** Each item at any depth, with the one that it is inside. */
function nesting(items: Iterable<Item>, outer?: Item, found = new Map<Item, Item | undefined>()) {
  for (const item of items) {
    found.set(item, outer);
    nesting(item.contents()?.items().list() ?? [], item, found);
  }
  return found;
}

interface ItemNews {
  readonly kind: "added" | "removed";
  readonly item: Item;
}

/** What has left is told of first. Of what moves together, only the outermost is. */
function newsOf(scope: Scope, widget: ui.Widget): Event<ItemNews> {
  return onDemand((emit) => {
    let known = nesting(itemsIn(scope, widget));
    const tell = (kind: ItemNews["kind"], these: typeof known, others: typeof known): void => {
      for (const [item, outer] of these) if (!others.has(item) && (!outer || others.has(outer))) emit({ kind, item });
    };
    // The parts of a stack that nobody has looked into are in no tree.
    const models = sessionOf(scope, widget)?.game.models;
    const onChange = (changed: () => void): Cancel => {
      const ofItem = (model: ServerModel): void => void (model instanceof ItemModel && changed());
      const stops = [widget.tree.onChange(changed), models?.onAttach(ofItem), models?.onDestroy(ofItem)];
      return () => stops.forEach((stop) => void stop?.());
    };
    return onceAStep(scope, onChange, () => {
      const before = known;
      known = nesting(itemsIn(scope, widget));
      tell("removed", before, known);
      tell("added", known, before);
    });
  });
}

/** One caller's watches, by container. */
class ItemWatches {
  readonly byWidget = new WeakMap<ui.Widget, Event<ItemNews>>();
}

/** Tells of the items there now at once, and of later changes on the step. */
export function watchItems(
  scope: Scope,
  widget: ui.Widget,
  listeners: { added?(item: Item): void; removed?(item: Item): void },
): Cancel {
  const { byWidget } = scope.single(ItemWatches);
  const onNews = byWidget.get(widget) ?? newsOf(scope, widget);
  byWidget.set(widget, onNews);
  const present = new Set(listeners.added ? itemsIn(scope, widget) : []);
  // A watch that was running already may yet come upon what is told of here.
  const told = new WeakSet(present);
  const stop = onNews(({ kind, item }) => told.delete(item) || listeners[kind]?.(item));
  for (const item of present) listeners.added?.(item);
  return stop;
}

/** An inventory's cells. `blocked` lists those that take no item, from 1, 1. */
export interface InventoryGrid {
  readonly w: number;
  readonly h: number;
  readonly blocked: readonly Point[];
}

export function gridOf(widget: ui.Widget | undefined): InventoryGrid | undefined {
  if (!(widget instanceof Inventory)) return undefined;
  const { model } = widget;
  const { w, h } = model.size;
  const cells = Array.from({ length: w * h }, (_, index) => ({ x: index % w, y: Math.floor(index / w) }));
  return { w, h, blocked: cells.filter((cell) => model.isBlocked(cell)).map(({ x, y }) => ({ x: x + 1, y: y + 1 })) };
}

export function putAt(scope: Scope, widget: ui.Widget | undefined, cell: Point, options?: WaitOptions): Promise<void> {
  const session = sessionOf(scope, widget);
  if (!(session && widget instanceof Inventory)) refuse("put", "it is no inventory, or is gone");
  const { model } = widget;
  const held = session.game.screen?.hand ?? refuse("put", "nothing is in hand");
  const isWithin = (place: number, count: number): boolean => Number.isInteger(place) && place >= 1 && place <= count;
  if (!isWithin(cell.x, model.size.w) || !isWithin(cell.y, model.size.h)) {
    refuse("put", `it has no cell ${cell.x}, ${cell.y}`);
  }
  const request = (): void => model.dropAt({ x: cell.x - 1, y: cell.y - 1 });
  return SessionScope.of(scope, session).act("the item to be put down", request, () => held.disposed, options);
}
