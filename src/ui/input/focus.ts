import type { Tree } from "../tree/tree.ts";
import { lastInOrder, nextInOrder, previousInOrder } from "../tree/walk.ts";
import type { Widget } from "../tree/widget.ts";

export interface FocusGroup {
  /** Tab cycles through the group's focusable descendants. */
  tab: boolean;
  focused: Widget | undefined;
}

/** Hooks that keep handing the focus to one another are stopped after this many notices. */
const MAX_NOTICES = 256;

/** Each focus group remembers one descendant. Following those from the root gives the way that keys take. */
export class Focus {
  #told: readonly Widget[] = [];

  constructor(private readonly tree: Tree) {}

  /** The root's focused widget, then that one's if it is a group, and so on. */
  get path(): readonly Widget[] {
    return this.#told;
  }

  makeGroup(widget: Widget, tab: boolean): void {
    if (widget.focusGroup) {
      widget.focusGroup.tab = tab;
      return;
    }
    widget.focusGroup = { tab, focused: fallbackIn(widget) };
    widget.focusable = true;
    this.#notify();
  }

  assign(from: Widget, target: Widget | undefined): void {
    const holder = groupAround(from);
    const group = holder?.focusGroup;
    if (!holder || !group || (target && (target === holder || !target.isWithin(holder)))) return;
    if (group.focused !== target) {
      group.focused = target;
      this.#notify();
      if (holder.serverId !== undefined && target?.serverId !== undefined) holder.send("focus", target.serverId);
    }
    if (target && holder.visible && holder.focusable) holder.focus();
  }

  /** A group that has focused nothing takes a newcomer, or the first widget inside it that wants the focus. */
  offer(widget: Widget): void {
    if (!widget.autoFocus && widget.children.length === 0) return;
    const holder = groupAround(widget.parent);
    if (!holder || holder.focusGroup?.focused) return;
    const candidate = firstWillingIn(widget);
    if (candidate) this.assign(holder, candidate);
  }

  /**
   * Moves the focus of the group round `parent` out of a subtree that can no longer have it. Tab can also point an outer
   * group straight at an inner group's widget. As in the official client that survives hiding, but not `thorough`.
   */
  withdraw(subtree: Widget, parent: Widget | undefined, thorough = false): void {
    let holder = groupAround(parent);
    while (holder?.focusGroup) {
      if (holder.focusGroup.focused?.isWithin(subtree)) holder.focusGroup.focused = fallbackIn(holder);
      holder = thorough ? groupAround(holder.parent) : undefined;
    }
    if (this.#told.length > 0) this.#notify();
  }

  /** Tab, or Shift+Tab, within a group. Answers whether the group had a focus to move. */
  cycle(holder: Widget, backwards: boolean): boolean {
    const start = holder.focusGroup?.focused;
    if (!start) return false;
    const inside = (widget: Widget | undefined): Widget | undefined =>
      widget !== holder && widget?.isWithin(holder) ? widget : undefined;
    let wrapped = false;
    let candidate = start;
    do {
      const next = inside(backwards ? previousInOrder(candidate) : nextInOrder(candidate));
      // Like the official client, Shift+Tab wraps to the last direct child. It looks inside only if that finds nothing.
      candidate = next ?? (!backwards ? holder.children[0]! : wrapped ? lastInOrder(holder) : holder.children.at(-1)!);
      wrapped ||= !next;
    } while (candidate !== start && !(candidate.focusable && candidate.showing && candidate.usable));
    this.assign(holder, candidate);
    for (let above = candidate.parent; above; above = above.parent) {
      const container = above;
      this.tree.contain(container, "bringIntoView", () => container.bringIntoView?.(candidate));
    }
    return true;
  }

  /** Tells those who lost the focus, then those who got it, outermost first. A hook may move it again. */
  #notify(): void {
    for (let notice = 0; notice < MAX_NOTICES; notice++) {
      const path: Widget[] = [];
      for (let step = this.tree.root.focusGroup?.focused; step; step = step.focusGroup?.focused) path.push(step);
      const lost = this.#told.find((widget) => !path.includes(widget));
      const changed = lost ?? path.find((widget) => !this.#told.includes(widget));
      if (!changed) return;
      const told = this.#told;
      this.#told = lost
        ? told.filter((widget) => widget !== lost)
        : path.filter((w) => w === changed || told.includes(w));
      this.tree.contain(changed, "focusChanged", () => changed.focusChanged?.(!lost));
    }
  }
}

function groupAround(widget: Widget | undefined): Widget | undefined {
  return !widget || widget.focusGroup ? widget : groupAround(widget.parent);
}

function isWilling(widget: Widget): boolean {
  return widget.autoFocus === true && widget.visible && widget.enabled;
}

function fallbackIn(holder: Widget): Widget | undefined {
  return holder.children.findLast(isWilling);
}

function firstWillingIn(widget: Widget): Widget | undefined {
  if (isWilling(widget)) return widget;
  if (!widget.visible || !widget.enabled || widget.focusGroup) return undefined;
  for (const child of widget.children) {
    const found = firstWillingIn(child);
    if (found) return found;
  }
  return undefined;
}
