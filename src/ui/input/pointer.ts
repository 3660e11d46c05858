import type { Point } from "../../base/geometry.ts";
import { Audience } from "../tree/audience.ts";
import type { Tip } from "../tree/hooks.ts";
import type { Tree } from "../tree/tree.ts";
import type { Widget } from "../tree/widget.ts";
import type { ButtonInput, PointerInput, WheelInput } from "./events.ts";
import { Grabs } from "./grabs.ts";
import { type HitVisitor, hitWalk, shapeCovers } from "./hit-test.ts";

/** What a hover pass found. */
export interface Hover {
  /** A solid widget lies under the pointer. */
  readonly claimed: boolean;
  readonly tip: Tip | undefined;
  readonly cursor: string | undefined;
  /** The widget that gave the tip, or else the topmost one with a hotkey to show. */
  readonly tipSource: Widget | undefined;
}

type Pass = "screen" | "texture";

/** Carries one press, release or wheel turn through the hit test. */
class Delivery implements HitVisitor {
  constructor(
    private readonly kind: "down" | "up" | "wheel",
    private readonly input: ButtonInput | WheelInput,
  ) {}

  enter(widget: Widget, x: number, y: number): boolean {
    if (!widget.enabled) return this.kind === "down" && shapeCovers(widget, x, y);
    if (widget.hears(this.kind) && widget.signal(this.kind, this.#at(x, y))) return true;
    return this.kind === "down" && widget.interceptPress !== undefined && this.#ask(widget, "interceptPress", x, y);
  }

  leave(widget: Widget, x: number, y: number): boolean {
    if (this.kind === "down") return widget.pointerDown !== undefined && this.#ask(widget, "pointerDown", x, y);
    return this.#ask(widget, this.kind === "up" ? "pointerUp" : "wheel", x, y);
  }

  #ask(widget: Widget, hook: "interceptPress" | "pointerDown" | "pointerUp" | "wheel", x: number, y: number): boolean {
    try {
      return (hook === "pointerDown" ? widget.pointerDown?.(this.#at(x, y)) : widget[hook]?.(this.#at(x, y))) === true;
    } catch (error) {
      widget.tree.fault(widget, hook, error);
      // A broken button must not turn into a click on the world behind it.
      return hook !== "interceptPress";
    }
  }

  /** Each hook reads only the fields of its own kind of input. */
  #at(x: number, y: number): ButtonInput & WheelInput {
    const { mods, button, clicks, notches } = this.input as ButtonInput & WheelInput;
    return { x, y, mods, button, clicks, notches };
  }
}

/**
 * A tree's pointer. Input is in root coordinates. `within` confines it to one subtree, even a hidden one, for a subtree
 * that is shown somewhere else as a texture.
 */
export class Pointer {
  readonly grabs = new Grabs();
  /** The widgets that listen for motion. */
  readonly followers = new Audience("frontToBack");
  #last: PointerInput = { x: 0, y: 0, mods: 0 };
  /** A pass over the screen and a pass over a texture do not undo each other. */
  readonly #hovered: Record<Pass, readonly Widget[]> = { screen: [], texture: [] };

  constructor(private readonly tree: Tree) {}

  /** Where the pointer last was in root coordinates, and the modifiers held then. */
  get position(): PointerInput {
    return this.#last;
  }

  /** Gives the widget that took the press. */
  down(input: ButtonInput, within?: Widget): Widget | undefined {
    return this.#deliver(new Delivery("down", input), input, within);
  }

  up(input: ButtonInput, within?: Widget): Widget | undefined {
    return this.#deliver(new Delivery("up", input), input, within);
  }

  wheel(input: WheelInput, within?: Widget): Widget | undefined {
    return this.#deliver(new Delivery("wheel", input), input, within);
  }

  move(input: PointerInput, within?: Widget): void {
    this.#last = input;
    const top = within ?? this.tree.root;
    this.followers.some(this.tree.root, (widget) => {
      if (!showsWithin(widget, top)) return false;
      const local = { ...widget.fromRoot(input), mods: input.mods };
      if (!widget.signal("move", local)) this.tree.contain(widget, "pointerMove", () => widget.pointerMove?.(local));
      return false;
    });
  }

  /** The deepest, topmost widget at a point: the one that a press there reaches first. */
  widgetAt(point: Point, within?: Widget): Widget | undefined {
    return this.offer(point, () => true, within);
  }

  /** Asks the widgets under a point in the order that a press would, until one accepts. */
  offer(point: Point, accepts: (widget: Widget, at: Point) => boolean, within?: Widget): Widget | undefined {
    const leave = (widget: Widget, x: number, y: number): boolean =>
      this.tree.contain(widget, "offer", () => accepts(widget, { x, y })) === true;
    return this.#walk(point, { enter: () => false, leave }, within);
  }

  /** Gives the widget whose `drop` hook took the thing. Nothing is dropped through a solid widget. */
  drop(thing: unknown, point: Point): Widget | undefined {
    let shield: Widget | undefined;
    return this.offer(point, (widget, at) => {
      if (shield && !shield.isWithin(widget)) return false;
      if (widget.solid) shield ??= widget;
      return widget.usable && widget.drop?.(thing, at) === true;
    });
  }

  isOver(widget: Widget): boolean {
    return this.#hovered.screen.includes(widget) || this.#hovered.texture.includes(widget);
  }

  /** One hover pass. Without a point, nothing is hovered. */
  hover(point: Point | undefined, within?: Widget): Hover {
    const hovered: Widget[] = [];
    let tip: Tip | undefined;
    let tipSource: Widget | undefined;
    let cursor = this.grabs.all[0]?.owner.cursor;
    const enter = (widget: Widget, x: number, y: number): boolean => {
      if (!shapeCovers(widget, x, y)) return false;
      hovered.push(widget);
      if (widget.pointerOver) this.tree.contain(widget, "pointerOver", () => widget.pointerOver?.({ x, y }));
      return false;
    };
    const ask = (widget: Widget, x: number, y: number): void => {
      cursor ??= widget.cursor;
      if (tipSource) return;
      tip = widget.tooltipAt
        ? this.tree.contain(widget, "tooltipAt", () => widget.tooltipAt?.({ x, y }))
        : widget.tooltip;
      if (tip !== undefined || widget.hotkey) tipSource = widget;
    };
    const leave = (widget: Widget, x: number, y: number): boolean => {
      ask(widget, x, y);
      return widget.solid === true;
    };
    const claimant = point && this.#walk(point, { enter, leave }, within);
    for (let above = claimant?.parent; above && point; above = above.parent) {
      const { x, y } = above.fromRoot(point);
      ask(above, x, y);
    }
    this.#setHovered(within ? "texture" : "screen", hovered);
    return { claimed: claimant !== undefined, tip, cursor, tipSource };
  }

  /** Ends the grabs and the hover of a subtree that is leaving. */
  forget(subtree: Widget): void {
    this.grabs.endWithin(subtree);
    if (!this.isOver(subtree)) return;
    for (const pass of ["screen", "texture"] as const) {
      this.#setHovered(
        pass,
        this.#hovered[pass].filter((widget) => !widget.isWithin(subtree)),
      );
    }
  }

  #setHovered(pass: Pass, now: readonly Widget[]): void {
    const before = this.#hovered[pass];
    this.#hovered[pass] = now;
    const tell = (widget: Widget, hovered: boolean): void => {
      if (widget.hoverChanged) this.tree.contain(widget, "hoverChanged", () => widget.hoverChanged?.(hovered));
    };
    for (const widget of before) if (!now.includes(widget)) tell(widget, false);
    for (const widget of now) if (!before.includes(widget)) tell(widget, true);
  }

  #deliver(delivery: Delivery, input: PointerInput, within: Widget | undefined): Widget | undefined {
    this.#last = input;
    for (const grab of this.grabs.all) {
      if (!this.grabs.all.includes(grab)) continue;
      const { x, y } = grab.owner.fromRoot(input);
      const taker = hitWalk(grab.owner, x, y, delivery, true);
      if (taker) return taker;
    }
    return this.#walk(input, delivery, within);
  }

  #walk(point: Point, visitor: HitVisitor, within: Widget | undefined): Widget | undefined {
    const { x, y } = within ? within.fromRoot(point) : point;
    return hitWalk(within ?? this.tree.root, x, y, visitor);
  }
}

function showsWithin(widget: Widget | undefined, top: Widget): boolean {
  return widget === top || (widget?.visible === true && showsWithin(widget.parent, top));
}
