import { Emitter } from "../../base/emitter.ts";
import type { Rect } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Value } from "../../protocol/values/index.ts";
import type { KeyBinding } from "../input/bindings.ts";
import type { KeyInput, TextTarget } from "../input/events.ts";
import type { FocusGroup } from "../input/focus.ts";
import type { KeyMatch } from "../input/key-match.ts";
import type { Role } from "../inspect/roles.ts";
import type { RetainedPixels } from "../paint/retained.ts";
import type { Site } from "../style/style.ts";
import { type Tip, WidgetHooks, type WidgetSignals } from "./hooks.ts";
import type { Tree } from "./tree.ts";
import type { Widget } from "./widget.ts";

type Signal = keyof WidgetSignals;
type Listeners = { [S in Signal]?: readonly ((value: WidgetSignals[S]) => unknown)[] };

/** The half of `Widget` that faces the user and the server: traits, focus, grabs, keys, listeners and messages. */
export abstract class Interactive extends WidgetHooks {
  // Most widgets set none of the declared fields, so they cost nothing to construct.
  declare readonly role?: Role;
  /** The stylesheet's key for this widget's own surface and text. */
  declare readonly site?: Site;
  /** Set on widgets that take text. */
  declare readonly textTarget?: TextTarget;
  /** As `addon/word`. */
  declare name?: string;
  /** The id of the addon that built it. */
  declare addon?: string;
  /** Keeps the widget and all in it from addons: from their handles and their rules, and over their overlays. */
  declare sealed?: boolean;
  declare tooltip?: Tip;
  /** A CSS cursor. */
  declare cursor?: string;
  /** Keeps the hover, the tooltip and the cursor from what lies behind. */
  declare solid?: boolean;
  /** The hit test skips this widget and its children. */
  declare passThrough?: boolean;
  /** Keeps its pixels on the screen's behalf. */
  declare readonly retained?: RetainedPixels;
  /** Enter sends `activate`. */
  declare canActivate?: boolean;
  /** Escape sends `cancel`. */
  declare canCancel?: boolean;
  /** The focused child is offered Enter and Escape before `canActivate` and `canCancel` apply. */
  declare readonly defersKeys?: boolean;
  /** May be given the focus without asking for it. Writing `focusable` writes this too. */
  declare autoFocus?: boolean;
  /** Set by `makeFocusGroup`. */
  declare focusGroup?: FocusGroup;

  #listeners: Listeners | undefined;
  #hotkey: { readonly key: KeyBinding | KeyMatch; readonly unbind: Cancel } | undefined;

  abstract readonly type: string;
  abstract get tree(): Tree;
  abstract get parent(): Widget | undefined;
  abstract get usable(): boolean;
  abstract invalidate(area?: Rect): void;
  protected abstract get self(): Widget;

  /** Whether keys come this way: the widget is on the chain from the root to the innermost focused widget. */
  get hasFocus(): boolean {
    return this.tree.focus.path.includes(this.self);
  }

  focus(): void {
    this.parent?.focusOn(this.self);
  }

  /** Has the nearest focus group, this widget or one above it, focus on `target`, or on nothing. */
  focusOn(target: Widget | undefined): void {
    this.tree.focus.assign(this.self, target);
  }

  /** Makes this widget remember which descendant has its focus, and say whether Tab cycles through them. */
  makeFocusGroup(options: { readonly tab: boolean }): void {
    this.tree.focus.makeGroup(this.self, options.tab);
  }

  /** Presses, releases and the wheel are offered here first, wherever the pointer is. */
  grabPointer(): Cancel {
    return this.tree.pointer.grabs.start(this.self);
  }

  grabKeys(): Cancel {
    return this.tree.keyboard.grabs.start(this.self);
  }

  /** Runs `action` on a key that no focused widget took. An action that returns `false` passes the key on. */
  bindKey(key: KeyBinding | KeyMatch, action: (input: KeyInput) => unknown): Cancel {
    return this.listen("hotkey", (input) => key.matches(input) && this.usable && action(input) !== false);
  }

  /** The key that works this widget from anywhere, shown in its tooltip. */
  get hotkey(): KeyBinding | KeyMatch | undefined {
    return this.#hotkey?.key;
  }

  set hotkey(key: KeyBinding | KeyMatch | undefined) {
    this.#hotkey?.unbind();
    this.#hotkey = key && { key, unbind: this.bindKey(key, (input) => this.hotkeyPressed(input)) };
  }

  /** What `hotkey` does. */
  hotkeyPressed(input: KeyInput): void {
    this.send("activate", input.mods);
  }

  /** Ends with the widget, or when cancelled. */
  listen<S extends Signal>(signal: S, listener: (value: WidgetSignals[S]) => unknown): Cancel {
    if (this.disposed) return () => {};
    const entry = (value: WidgetSignals[S]): unknown => (live ? listener(value) : undefined);
    let live = true;
    const store = (entries: readonly (typeof entry)[]): void => {
      this.#listeners = { ...this.#listeners, [signal]: entries.length > 0 ? entries : undefined };
      this.tree.enrol(this.self);
      if (signal === "overlay" || signal === "underlay") this.invalidate();
    };
    store([...(this.#listeners?.[signal] ?? []), entry]);
    return () => {
      live = false;
      const entries: readonly (typeof entry)[] | undefined = this.#listeners?.[signal];
      if (entries) store(entries.filter((other) => other !== entry));
    };
  }

  hears(signal: Signal): boolean {
    return this.#listeners?.[signal] !== undefined;
  }

  /** Tells every listener, and answers whether any took it. */
  signal<S extends Signal>(signal: S, value: WidgetSignals[S]): boolean {
    const listeners: Listeners[S] = this.#listeners?.[signal];
    let taken = false;
    for (const listener of listeners ?? []) {
      if (this.tree.contain(this.self, signal, () => listener(value)) === true) taken = true;
    }
    return taken;
  }

  /** An emitter that ends with the widget and reports its listeners' failures. */
  emitter<T = void>(name: string): Emitter<T> {
    return this.own(new Emitter<T>((error) => this.tree.report(`${this.type}.${name}`, error)));
  }

  /** Bubbles through the parents, any of which may take it. Only a widget with a server id reaches the server. */
  send(name: string, ...args: Value[]): void {
    this.tree.deliver({ sender: this.self, name, args });
  }

  protected get hearsAnything(): boolean {
    return this.#listeners !== undefined;
  }

  protected stopListening(): void {
    this.#listeners = undefined;
  }
}
