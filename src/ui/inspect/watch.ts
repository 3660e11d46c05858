import type { Cancel } from "../../base/owner.ts";
import type { Tree } from "../tree/tree.ts";
import type { Widget } from "../tree/widget.ts";
import { Selector } from "./selector.ts";

export interface Watcher {
  /** Once for each widget, as soon as it is in the tree and matches: also those there already, and on a late caption. */
  added?(widget: Widget): void;
  /** When a widget that was `added` leaves the tree. Hiding is not leaving. */
  removed?(widget: Widget): void;
}

/** The watcher is called after the code that made a change has finished, so it never sees a half-built subtree. */
export function watch(
  tree: Tree,
  selector: string,
  watcher: Watcher,
  later: (look: () => void) => void = queueMicrotask,
): Cancel {
  const parsed = new Selector(selector);
  const known = new Set<Widget>();
  let state: "idle" | "due" | "cancelled" = "idle";
  const isHere = (widget: Widget): boolean => widget.attached && widget.tree === tree;
  const tell = (event: keyof Watcher, widget: Widget): void => {
    try {
      if (state !== "cancelled") watcher[event]?.(widget);
    } catch (error) {
      tree.report(`watch ${selector}`, error);
    }
  };
  const look = (): void => {
    if (state === "cancelled") return;
    state = "idle";
    for (const widget of known) if (!isHere(widget) && known.delete(widget)) tell("removed", widget);
    for (const widget of parsed.allIn(tree.root)) {
      if (known.has(widget) || !isHere(widget)) continue;
      known.add(widget);
      tell("added", widget);
    }
  };
  const lookSoon = (): void => {
    if (state !== "idle") return;
    state = "due";
    later(look);
  };
  const stop = tree.onChange(lookSoon);
  if (watcher.added) lookSoon();
  else look();
  return () => {
    state = "cancelled";
    known.clear();
    stop();
  };
}
