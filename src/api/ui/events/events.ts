import type { Point, Size } from "../../../base/geometry.ts";
import type * as ui from "../../../ui/index.ts";
import { boolean } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { Graphics } from "../draw/graphics.ts";

/** Something that is about to happen, and that a handler can stop. */
export class CancelableEvent extends Handle {
  readonly #cancel: () => void;

  constructor(scope: Scope, cancel: () => void) {
    super(scope);
    this.#cancel = cancel;
  }

  /** Stops it. The other handlers still run. */
  preventDefault(): this {
    this.#cancel();
    return this;
  }
}

declareVerbs(CancelableEvent, "CancelableEvent", {});

/** The pointer, from the corner of the widget, or of the content in a window of your own. */
export class PointerEvent<Input extends Point = Point> extends CancelableEvent {
  readonly #input: Input;

  constructor(scope: Scope, cancel: () => void, input: Input) {
    super(scope, cancel);
    this.#input = input;
  }

  protected get input(): Input {
    return this.#input;
  }

  /** Pixels to the right. */
  x(): number {
    return Math.floor(this.#input.x);
  }

  /** Pixels down. */
  y(): number {
    return Math.floor(this.#input.y);
  }
}

declareVerbs(PointerEvent, "PointerEvent", {});

/** A mouse button went down or came up. */
export class ButtonEvent extends PointerEvent<ui.ButtonInput> {
  /** 1 is left, 2 middle and 3 right. */
  button(): number {
    return this.input.button;
  }
}

declareVerbs(ButtonEvent, "ButtonEvent", {});

/** The wheel turned. */
export class WheelEvent extends PointerEvent<ui.WheelInput> {
  /** Whole notches. Positive is down. */
  amount(): number {
    return this.input.notches;
  }
}

declareVerbs(WheelEvent, "WheelEvent", {});

/** What the HUD offers the `drop` hook when an entry of the action menu is dragged. */
export interface DroppedThing {
  readonly kind: "pagina";
  readonly res: string;
}

/** Something was dragged here and let go. */
export class DropEvent extends PointerEvent<Point & DroppedThing> {
  /** An entry of the action menu, by its resource's name. */
  thing(): DroppedThing {
    return { kind: this.input.kind, res: this.input.res };
  }
}

declareVerbs(DropEvent, "DropEvent", {});

/** The player has moved a widget. */
export class DragEvent extends Handle {
  readonly #at: Point;

  constructor(scope: Scope, { x, y }: Point) {
    super(scope);
    this.#at = { x, y };
  }

  /** As `position` reads it. */
  x(): number {
    return this.#at.x;
  }

  /** As `position` reads it. */
  y(): number {
    return this.#at.y;
  }
}

declareVerbs(DragEvent, "DragEvent", {});

/** The size of a box. */
export class SizeEvent extends Handle {
  readonly #size: Size;

  constructor(scope: Scope, { w, h }: Size) {
    super(scope);
    this.#size = { w, h };
  }

  /** Its width. */
  w(): number {
    return this.#size.w;
  }

  /** Its height. */
  h(): number {
    return this.#size.h;
  }
}

declareVerbs(SizeEvent, "SizeEvent", {});

/** A box to paint. */
export class DrawEvent extends SizeEvent {
  readonly #graphics: Graphics;

  constructor(scope: Scope, size: Size, graphics: Graphics) {
    super(scope, size);
    this.#graphics = graphics;
  }

  /** What to paint with, from the box's corner. */
  g(): Graphics {
    return this.#graphics;
  }
}

declareVerbs(DrawEvent, "DrawEvent", {});

/** One cell of a grid to paint. */
export class CellEvent extends DrawEvent {
  readonly #item: unknown;

  constructor(scope: Scope, size: Size, graphics: Graphics, item: unknown) {
    super(scope, size, graphics);
    this.#item = item;
  }

  /** The cell's value from `rows`. */
  item(): unknown {
    return this.#item;
  }
}

declareVerbs(CellEvent, "CellEvent", {});

/** A slider of your own has moved. */
export class SliderEvent extends Handle {
  readonly #value: number;
  readonly #final: boolean;

  constructor(scope: Scope, value: number, final: boolean) {
    super(scope);
    this.#value = value;
    this.#final = final;
  }

  /** Where it is. */
  value(): number {
    return this.#value;
  }

  /** True once, when the player lets go. */
  final(): boolean {
    return this.#final;
  }
}

declareVerbs(SliderEvent, "SliderEvent", {});

/** What a borrowed control is about to do. */
export interface HeldAction {
  cancel(): void;
  /** Answers whether the control was still there. */
  perform(): boolean;
}

/** The player is working a borrowed control. A slider or a scrollbar has moved already, so that cannot be stopped. */
export class ControlEvent extends Handle {
  readonly #value: unknown;
  readonly #action: HeldAction | undefined;
  #resent = false;

  constructor(scope: Scope, value: unknown, action?: HeldAction) {
    super(scope);
    this.#value = value;
    this.#action = action;
  }

  /** What the control is about to hold. A button has nothing. */
  value(): unknown {
    return this.#value;
  }

  /** Stops the client's own action. */
  preventDefault(): this {
    this.#require("preventDefault").cancel();
    return this;
  }

  /** Runs the client's action yourself, now or later, in place of the original. It works once. */
  resend(): this {
    const action = this.#require("resend");
    if (this.#resent) throw new ApiError("ControlEvent.resend: this event has been resent already.");
    this.#resent = true;
    action.cancel();
    if (!action.perform()) throw new ApiError("ControlEvent.resend: the control is gone.");
    return this;
  }

  #require(verb: string): HeldAction {
    if (!this.#action) throw new ApiError(`ControlEvent.${verb}: the value has already moved.`);
    return this.#action;
  }
}

declareVerbs(ControlEvent, "ControlEvent", { resend: { permission: "ui.resend", args: [] } });

export interface Verdict {
  readonly row: unknown;
  readonly search: string;
  readonly byClient: boolean;
  keep?: boolean;
}

/** A search list asks whether one row stays. Any `true` keeps it, else any `false` drops it, else the client decides. */
export class SearchEvent extends Handle {
  readonly #verdict: Verdict;

  constructor(scope: Scope, verdict: Verdict) {
    super(scope);
    this.#verdict = verdict;
  }

  /** The row in question. */
  row(): unknown {
    return this.#verdict.row;
  }

  /** What is searched for. */
  text(): string {
    return this.#verdict.search;
  }

  /** Whether the row stays. It starts as the client's own test. */
  get match() {
    return this.property(
      () => this.#verdict.keep ?? this.#verdict.byClient,
      (keep: boolean) => {
        this.#verdict.keep = keep;
      },
    );
  }
}

declareVerbs(SearchEvent, "SearchEvent", { match: { args: [["keep", boolean]] } });
