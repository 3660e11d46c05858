import { Emitter } from "../../base/emitter.ts";
import type { Report } from "../../base/errors.ts";
import type { Size } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { Focus } from "../input/focus.ts";
import { Keyboard } from "../input/keyboard.ts";
import { Pointer } from "../input/pointer.ts";
import { Locator } from "../inspect/locator.ts";
import type { Painter } from "../paint/painter.ts";
import type { PictureSource } from "../paint/picture.ts";
import { Toolkit } from "../toolkit.ts";
import { Audience } from "./audience.ts";
import type { WidgetMessage } from "./hooks.ts";
import { Widget, type WidgetClass } from "./widget.ts";

export interface TreeOptions {
  /** Is told of every failure that the tree contains. */
  readonly report: Report;
  /** What the trees of one client share. The default needs no canvas, fonts or timers. */
  readonly toolkit?: Toolkit;
  readonly size?: Size;
  /** Finds the pictures that rich text names with `$img`. */
  readonly pictures?: PictureSource;
}

export interface OutboundMessage extends WidgetMessage {
  readonly id: number;
}

const DEFAULT_SIZE: Size = { w: 1024, h: 768 };

/** Distinct complaints remembered for each subject. Past it, a widget whose every failure differs falls silent. */
const MAX_COMPLAINTS = 32;

/** A tree that is not shown would collect them for ever, so the oldest go. A frame has a handful. */
const MAX_AFTER_DRAWS = 256;

class RootWidget extends Widget {
  override readonly type = "RootWidget";
}

/** A root the size of the screen, with the input state and the server ids of everything under it. */
export class Tree extends Owner {
  readonly report: Report;
  readonly toolkit: Toolkit;
  readonly pictures: PictureSource | undefined;
  /** A focus group with server id 0. */
  readonly root: Widget;
  readonly focus = new Focus(this);
  readonly pointer = new Pointer(this);
  readonly keyboard = new Keyboard(this);

  readonly #tickers = new Audience("backToFront");
  readonly #afterDraws: ((painter: Painter) => void)[] = [];
  readonly #byServerId = new Map<number, Widget>();
  readonly #complaints = new WeakMap<object, Set<string>>();
  readonly #message = this.#emitter<OutboundMessage>("message");
  readonly #changed = this.#emitter("change");
  readonly #frameWanted = this.#emitter("frame");

  /** A message from a widget with a server id that none of its parents took. */
  readonly onMessage = this.#message.event;
  /** Widgets came, went, were shown or hidden, or changed their text. It may fire in the middle of a larger change. */
  readonly onChange = this.#changed.event;
  /** A widget began to listen for ticks, or something that the hover decides may have changed. */
  readonly onFrameWanted = this.#frameWanted.event;

  constructor(options: TreeOptions) {
    super();
    this.report = options.report;
    this.toolkit = options.toolkit ?? new Toolkit();
    this.pictures = options.pictures;
    this.root = this.own(Widget.asRoot(new RootWidget(this, options.size ?? DEFAULT_SIZE)));
    this.own(() => this.changed());
    this.root.serverId = 0;
    this.root.makeFocusGroup({ tab: false });
    this.own(this.toolkit.styles.onChange(() => this.root.restyle()));
  }

  byServerId(id: number): Widget | undefined {
    return this.#byServerId.get(id);
  }

  /** A query by selector or by class, resolved at each use. */
  locate(selector: string): Locator;
  locate<T extends Widget>(type: WidgetClass<T>): Locator<T>;
  locate(query: string | WidgetClass<Widget>): Locator {
    return Locator.under(this.root, query);
  }

  get wantsTicks(): boolean {
    return !this.#tickers.isEmpty;
  }

  tick(seconds: number): void {
    const { profiler } = this.toolkit;
    this.#tickers.some(this.root, (widget) => {
      const part = profiler.beginWidget("tick", widget);
      widget.signal("tick", seconds);
      profiler.end(part);
      return false;
    });
  }

  /** Paints once, in root coordinates and over the layer, in the next frame that shows this tree. */
  afterDraw(paint: (painter: Painter) => void): void {
    if (this.#afterDraws.push(paint) > MAX_AFTER_DRAWS) this.#afterDraws.shift();
    this.requestFrame();
  }

  /** Runs and forgets what `afterDraw` was given. */
  paintAfterDraws(painter: Painter): void {
    for (const paint of this.#afterDraws.splice(0)) this.contain(this.root, "afterDraw", () => paint(painter));
  }

  /** Asks for a frame although nothing is damaged, as after changing the tooltip or cursor of a hovered widget. */
  requestFrame(): void {
    this.#frameWanted.emit();
  }

  /** Runs a widget's code. A failure is reported, once however often it repeats, and gives `undefined`. */
  contain<T>(widget: Widget, hook: string, action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      this.fault(widget, hook, error);
      return undefined;
    }
  }

  fault(widget: Widget, hook: string, error: unknown): void {
    this.reportOnce(widget, hook, `${widget.type}.${hook}`, error);
  }

  /** Reports unless this `complaint` has been made about this `subject` before. */
  reportOnce(subject: object, complaint: string, where: string, error: unknown): void {
    const made = this.#complaints.get(subject) ?? new Set();
    if (made.has(complaint) || made.size >= MAX_COMPLAINTS) return;
    this.#complaints.set(subject, made.add(complaint));
    this.report(where, error);
  }

  // The rest is what `Widget` tells its tree.

  deliver(message: WidgetMessage): void {
    for (let widget: Widget | undefined = message.sender; widget; widget = widget.parent) {
      const taker = widget;
      if (taker.takeMessage && this.contain(taker, "takeMessage", () => taker.takeMessage?.(message))) return;
    }
    const id = message.sender.serverId;
    if (id !== undefined) this.#message.emit({ ...message, id });
  }

  rebind(widget: Widget, from: number | undefined, to: number | undefined): void {
    if (from !== undefined && this.#byServerId.get(from) === widget) this.#byServerId.delete(from);
    if (to !== undefined) this.#byServerId.set(to, widget);
  }

  enrol(widget: Widget): void {
    const { attached } = widget;
    const wasIdle = !this.wantsTicks;
    this.#tickers.set(widget, attached && widget.hears("tick"));
    this.pointer.followers.set(widget, attached && (widget.pointerMove !== undefined || widget.hears("move")));
    this.keyboard.hotkeyListeners.set(widget, attached && widget !== this.root && widget.hears("hotkey"));
    if (wasIdle && this.wantsTicks) this.requestFrame();
  }

  restacked(): void {
    this.#tickers.reorder();
    this.pointer.followers.reorder();
    this.keyboard.hotkeyListeners.reorder();
  }

  changed(): void {
    this.#changed.emit();
  }

  left(widget: Widget, formerParent: Widget, wasAttached: boolean): void {
    this.release(widget);
    this.focus.withdraw(widget, formerParent, true);
    if (wasAttached) this.changed();
  }

  /** Ends the grabs and the hover of a subtree. */
  release(widget: Widget): void {
    this.pointer.forget(widget);
    this.keyboard.grabs.endWithin(widget);
  }

  #emitter<T = void>(name: string): Emitter<T> {
    return this.own(new Emitter<T>((error) => this.report(`tree.${name}`, error)));
  }
}
