import { Emitter } from "../../../base/emitter.ts";
import { contains, type Point } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import * as ui from "../../../ui/index.ts";
import { isRecord } from "../../core/checks.ts";
import type { Source } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";
import { Steps } from "../../core/steps.ts";
import type { Item } from "../../game/items/item.ts";
import { type Built, builtBy } from "../build/built.ts";
import { SurfaceWindow } from "../build/surfaces.ts";
import { paintWith } from "../draw/painting.ts";
import { onGesture } from "../edit/gestures.ts";
import { claimOn, ledgerOf } from "../widget/claims.ts";
import { watchItems } from "../widget/items.ts";
import { borrowedControlSources, ownControlSources } from "./control-sources.ts";
import type { CellEvent, ControlEvent, DroppedThing, SearchEvent } from "./events.ts";
import {
  ButtonEvent,
  CancelableEvent,
  DragEvent,
  DrawEvent,
  DropEvent,
  PointerEvent,
  SizeEvent,
  WheelEvent,
} from "./events.ts";

export interface WidgetEvents {
  /** A button went down on it. Unless a handler cancels, the press goes on to its children and to what lies behind. */
  MouseDown(event: ButtonEvent): void;
  /** A button came up on it. */
  MouseUp(event: ButtonEvent): void;
  /** The pointer moved, on it or anywhere else. */
  MouseMove(event: PointerEvent): void;
  /** The wheel turned on it. */
  Wheel(event: WheelEvent): void;
  /** It was destroyed. What was inside it hears nothing, but for your own controls in somebody else's window. */
  Removed(): void;
  /** The player has dragged it and let go. */
  Dragged(event: DragEvent): void;
  /** The player has resized it and let go. */
  Resized(event: SizeEvent): void;
  /** Own surfaces: paint, in every frame that shows it. */
  Draw(event: DrawEvent): void;
  /** Own surfaces: every step, with the seconds since the last. */
  Update(seconds: number): void;
  /** Own surfaces: a window's close box or Escape. Unless a handler cancels, the window is then destroyed. */
  Close(event: CancelableEvent): void;
  /** Own surfaces in a character's tree: an entry of the action menu was dropped on it. */
  Drop(event: DropEvent): void;
  /** Buttons. Only a borrowed one gives an event. */
  Pressed(event?: ControlEvent): void;
  /**
   * The player changed a control. Your own give the new value, `nil` for a listbox that a click has cleared, but for a slider, which gives a `SliderEvent`.
   * A borrowed one gives a `ControlEvent`.
   */
  Changed(value: never): void;
  /** Entries: Enter, with the text. A borrowed one gives a `ControlEvent`. */
  Submitted(text: never): void;
  /** Menus: a row was picked. A borrowed one gives a `ControlEvent`. */
  Selected(row: never): void;
  /** Own grids: paint one cell. Borrowed grids: a cell is being picked. */
  Cell(event: CellEvent & ControlEvent): void;
  /** Search lists: once for each row, each time that the list searches. */
  Search(event: SearchEvent): void;
  /** Containers: an item arrived. Those already there are told of before `on` returns. */
  ItemAdded(item: Item): void;
  /** Containers: an item left. */
  ItemRemoved(item: Item): void;
}

export type Fire = (...args: unknown[]) => unknown;
export type WidgetSources = { [Key in keyof WidgetEvents]?: Source<Fire> };

/** The events that one widget has for one caller. */
export function eventSources(scope: Scope, widget: ui.Widget): WidgetSources {
  const built = builtBy(scope, widget);
  const isContainer = !built && (widget.role === "inventory" || widget.role === "window");
  return {
    ...pointerSources(scope, widget, built?.canvas ?? widget),
    Removed: (fire) => claimOn(scope, widget).destroyed.event(() => fire()),
    Dragged: (fire) => onGesture(scope, widget, "drag", () => fire(new DragEvent(scope, widget))),
    Resized: (fire) => onGesture(scope, widget, "resize", () => fire(new SizeEvent(scope, widget.contentSize))),
    ...(built?.canvas && surfaceSources(built, built.canvas)),
    ...(built ? ownControlSources(built) : borrowedControlSources(scope, widget)),
    ...(isContainer && {
      ItemAdded: (fire) => watchItems(scope, widget, { added: fire }),
      ItemRemoved: (fire) => watchItems(scope, widget, { removed: fire }),
    }),
  };
}

type PointerEventKind<Input> = new (scope: Scope, cancel: () => void, input: Input) => CancelableEvent;

/** Answers whether the handler cancelled. */
function ask<Input>(scope: Scope, fire: Fire, kind: PointerEventKind<Input>, input: Input): boolean {
  let cancelled = false;
  const cancel = (): void => {
    cancelled = true;
  };
  fire(new kind(scope, cancel, input));
  return cancelled;
}

/** `area` is what the coordinates start at: a window's content, or the widget itself. */
function pointerSources(scope: Scope, widget: ui.Widget, area: ui.Widget): WidgetSources {
  const local = <Input extends Point>(input: Input): Input =>
    area === widget ? input : { ...input, x: input.x + widget.scrollX, y: input.y + widget.scrollY };
  // A grab inside the widget does not come this way, but the widget's own grab brings input from anywhere.
  const reaches = (input: Point): boolean =>
    !(widget instanceof SurfaceWindow && area !== widget) ||
    (contains({ x: 0, y: 0, w: area.w, h: area.h }, local(input)) && !isOnOrnament(widget, input));
  return {
    MouseDown: (fire) =>
      widget.listen("down", (input) => {
        if (!reaches(input)) return false;
        // A cancelled press never gets to the window itself, which would have come to the front.
        if (area !== widget) widget.interceptPress?.(input);
        return ask(scope, fire, ButtonEvent, local(input));
      }),
    MouseUp: (fire) => widget.listen("up", (input) => reaches(input) && ask(scope, fire, ButtonEvent, local(input))),
    MouseMove: (fire) => widget.listen("move", (input) => ask(scope, fire, PointerEvent, local(input))),
    Wheel(fire) {
      // A touchpad turns in fractions of a notch. Until they add up to one, the handler's last answer stands.
      const wheel = new ui.NotchCounter();
      let cancelled = false;
      return widget.listen("wheel", (input) => {
        if (!reaches(input)) return false;
        const notches = wheel.count(input.notches);
        if (notches !== 0) cancelled = ask(scope, fire, WheelEvent, { ...local(input), notches });
        return cancelled;
      });
    },
  };
}

function isOnOrnament({ frame }: ui.Window, at: Point): boolean {
  return contains(frame.closeButton, at) || (frame.sizerBox !== undefined && contains(frame.sizerBox, at));
}

function surfaceSources(built: Built, canvas: ui.Widget): WidgetSources {
  const { scope, widget } = built;
  return {
    Draw(fire) {
      const painting = paintWith(
        scope,
        canvas,
        (graphics) => fire(new DrawEvent(scope, canvas, graphics)),
        () => ({ look: canvas.look(), font: built.font }),
      );
      const stop = canvas.listen("underlay", (painter) => painting.replay(painter));
      return () => {
        stop();
        painting.dispose();
      };
    },
    Update: (fire) => scope.shared(Steps).on("update", fire),
    Close(fire) {
      if (!(widget instanceof ui.Window)) return () => {};
      return widget.closed.intercept(({ preventDefault }) => fire(new CancelableEvent(scope, preventDefault)));
    },
    Drop: (fire) => onDrop(scope, canvas, (drop) => ask(scope, fire, DropEvent, drop)),
  };
}

interface Offer {
  readonly drop: Point & DroppedThing;
  taken: boolean;
}

function onDrop(scope: Scope, canvas: ui.Widget, take: (drop: Offer["drop"]) => boolean): Cancel {
  const ledger = ledgerOf<Emitter<Offer>>(scope, onDrop);
  const offers = ledger.get(canvas) ?? new Emitter<Offer>();
  ledger.set(canvas, offers);
  canvas.drop = (thing, { x, y }) => {
    if (!isRecord(thing) || thing.kind !== "pagina" || typeof thing.res !== "string") return false;
    const offer: Offer = { drop: { x, y, kind: "pagina", res: thing.res }, taken: false };
    offers.emit(offer);
    return offer.taken;
  };
  return offers.event((offer) => {
    if (take(offer.drop)) offer.taken = true;
  });
}
