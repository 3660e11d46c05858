import * as ui from "../../../ui/index.ts";
import type { Source } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";
import type { Built } from "../build/built.ts";
import { BuiltGrid, Entry } from "../build/lists.ts";
import { isRange } from "../build/values.ts";
import { Graphics } from "../draw/graphics.ts";
import { controlOf, rowOf } from "../edit/client-controls.ts";
import { CellEvent, ControlEvent, SearchEvent, SliderEvent, type Verdict } from "./events.ts";
import type { Fire, WidgetSources } from "./sources.ts";

/** On a control of one's own, the handler is the action, and gets the plain value. */
export function ownControlSources({ scope, widget }: Built): WidgetSources {
  const hear =
    <T>(action: ui.Action<T>): Source<Fire> =>
    (fire) =>
      action.on((value) => fire(value instanceof Entry ? value.value : value));
  if (widget instanceof ui.KeyButton || widget instanceof ui.Table) return {};
  if (widget instanceof ui.Pressable) return { Pressed: (fire) => widget.onPress(() => fire()) };
  if (widget instanceof ui.TextEntry) return { Changed: hear(widget.changed), Submitted: hear(widget.submitted) };
  if (widget instanceof ui.ListMenu) return { Selected: hear(widget.selected) };
  if (widget instanceof BuiltGrid) {
    return {
      Cell(fire) {
        const graphics = new Graphics(scope, () => ({ look: widget.look() }));
        return widget.paintCells(scope, (painter, { value }, size) =>
          Graphics.lend(graphics, painter, () => fire(new CellEvent(scope, size, graphics, value))),
        );
      },
    };
  }
  if (widget instanceof ui.Slider) {
    return {
      Changed(fire) {
        const stopMoves = widget.onChange((value) => fire(new SliderEvent(scope, value, false)));
        const stopReleases = widget.onCommit((value) => fire(new SliderEvent(scope, value, true)));
        return () => {
          stopMoves();
          stopReleases();
        };
      },
    };
  }
  return widget instanceof ui.Control ? { Changed: hear(widget.changed) } : {};
}

/** On a borrowed control the handler comes before the client's action, and may stop it. */
export function borrowedControlSources(scope: Scope, part: ui.Widget): WidgetSources {
  const widget = controlOf(part);
  const intercept =
    <T>(action: ui.Action<T>, perform: (value: T) => void, shown = (value: T): unknown => value): Source<Fire> =>
    (fire) =>
      action.intercept((intent) => {
        const performOnce = (): boolean => {
          if (widget.disposed) return false;
          if (!scope.shared(Resent).intents.has(intent)) perform(intent.value);
          scope.shared(Resent).intents.add(intent);
          return true;
        };
        fire(new ControlEvent(scope, shown(intent.value), { cancel: intent.preventDefault, perform: performOnce }));
      });

  if (widget instanceof ui.Pressable) return { Pressed: intercept(widget.pressed, () => widget.drive()) };
  if (!(widget instanceof ui.Control)) return {};
  const drive = (value: unknown): void => widget.drive(value);
  const asRow = (item: unknown): unknown => rowOf(scope, widget, item);
  if (widget instanceof ui.TextEntry) {
    return { Submitted: intercept(widget.submitted, (text) => widget.submitted.notify(text)) };
  }
  if (isRange(widget)) {
    // Only the player's own moves are first offered to interceptors, which tells them from a driven value.
    return {
      Changed(fire) {
        let isPlayers = false;
        const stopIntents = widget.changed.intercept(() => {
          isPlayers = true;
        });
        const stopMoves = widget.onChange((value) => {
          const tells = isPlayers;
          isPlayers = false;
          if (tells) fire(new ControlEvent(scope, value));
        });
        return () => {
          stopIntents();
          stopMoves();
        };
      },
    };
  }
  if (widget instanceof ui.Grid) return { Cell: intercept(widget.changed, drive, asRow) };
  if (widget instanceof ui.ListBox && widget.owner !== widget) return {};
  if (widget instanceof ui.ListMenu) return { Selected: intercept(widget.selected, drive, asRow) };
  const holdsRows = widget instanceof ui.ListBox || widget instanceof ui.DropBox;
  return {
    Changed: intercept(widget.changed, drive, holdsRows ? asRow : undefined),
    ...(widget instanceof ui.SearchList && { Search: searchSource(scope, widget) }),
  };
}

/** However many handlers resend one gesture, it happens once. */
class Resent {
  readonly intents = new WeakSet<object>();
}

function searchSource(scope: Scope, list: ui.SearchList<unknown>): Source<Fire> {
  return (fire) =>
    list.addMatcher((item, search) => {
      const byClient = list.textOf(item).toLowerCase().includes(search.toLowerCase());
      const verdict: Verdict = { row: rowOf(scope, list, item), search, byClient };
      fire(new SearchEvent(scope, verdict));
      return verdict.keep;
    });
}
