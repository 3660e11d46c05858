import { Owner } from "../../base/owner.ts";
import { MouseButton } from "../input/events.ts";
import type { Tree } from "../tree/tree.ts";
import type { Widget, WidgetClass } from "../tree/widget.ts";
import { Selector } from "./selector.ts";

export class LocatorError extends Error {
  override readonly name = "LocatorError";
}

export interface WaitOptions {
  /** In milliseconds of the toolkit's clock. */
  readonly timeout?: number;
  readonly signal?: AbortSignal;
}

export interface ClickOptions extends WaitOptions {
  readonly button?: number;
  readonly mods?: number;
}

/** Long enough for a window whose resources come over a slow line. */
const DEFAULT_TIMEOUT = 30_000;

/** A query that is resolved at each use. It waits for a match, and refuses to guess between two. */
export class Locator<T extends Widget = Widget> {
  private constructor(
    private readonly tree: Tree,
    private readonly description: string,
    /** Every match right now, in tree order. */
    readonly all: () => T[],
  ) {}

  /** Searches `scope` and everything in it. */
  static under(scope: Widget, query: string | WidgetClass<Widget>): Locator {
    const test = testFor(query);
    return new Locator(scope.tree, describe(query), () =>
      scope.disposed ? [] : [scope, ...scope.descendants()].filter(test),
    );
  }

  /** Searches below this locator's matches. */
  locate(selector: string): Locator;
  locate<U extends Widget>(type: WidgetClass<U>): Locator<U>;
  locate(query: string | WidgetClass<Widget>): Locator {
    const test = testFor(query);
    const all = (): Widget[] => [...new Set(this.all().flatMap((scope) => [...scope.descendants()].filter(test)))];
    return new Locator(this.tree, `${this.description} ${describe(query)}`, all);
  }

  filter(keep: (widget: T) => boolean): Locator<T> {
    return new Locator(this.tree, `${this.description} (filtered)`, () => this.all().filter(keep));
  }

  /** The match right now, if any. Throws for two or more. */
  find(): T | undefined {
    return onlyOne(this.all(), this.description);
  }

  /** Waits for exactly one match. */
  one(options?: WaitOptions): Promise<T> {
    return this.#wait("appear", () => this.find(), options);
  }

  async gone(options?: WaitOptions): Promise<void> {
    await this.#wait("go", () => (this.all().length === 0 ? true : undefined), options);
  }

  /** Waits until the match is showing and enabled, then clicks its middle as the pointer would. */
  async click(options: ClickOptions = {}): Promise<void> {
    const widget = await this.#usable(options);
    const { x, y, w, h } = widget.rootBox;
    const input = {
      x: x + (w >> 1),
      y: y + (h >> 1),
      button: options.button ?? MouseButton.left,
      mods: options.mods ?? 0,
    };
    const { pointer } = this.tree;
    const top = pointer.widgetAt(input);
    if (!top?.isWithin(widget)) throw new LocatorError(`${this.description} is covered by a ${top?.type}.`);
    pointer.move(input);
    pointer.down(input);
    pointer.up(input);
  }

  /** Focuses the match and presses a key for each character. `"\n"` is Enter. */
  async type(text: string, options?: WaitOptions): Promise<void> {
    (await this.#usable(options)).focus();
    for (const character of text) this.tree.keyboard.down({ key: character === "\n" ? "Enter" : character, mods: 0 });
  }

  #usable(options: WaitOptions | undefined): Promise<T> {
    const usable = (): T | undefined => {
      const widget = this.find();
      return widget?.showing && widget.usable ? widget : undefined;
    };
    return this.#wait("be showing and enabled", usable, options);
  }

  async #wait<R>(goal: string, check: () => R | undefined, options: WaitOptions = {}): Promise<R> {
    const { timeout = DEFAULT_TIMEOUT, signal } = options;
    const waiting = new Owner();
    let wake = (): void => {};
    let late = false;
    waiting.own(this.tree.onChange(() => wake()));
    waiting.own(
      this.tree.toolkit.clock.after(timeout, () => {
        late = true;
        wake();
      }),
    );
    const onAbort = (): void => wake();
    signal?.addEventListener("abort", onAbort);
    waiting.own(() => signal?.removeEventListener("abort", onAbort));
    try {
      for (;;) {
        signal?.throwIfAborted();
        const result = check();
        if (result !== undefined) return result;
        if (this.tree.disposed)
          throw new LocatorError(`The tree ended while waiting for ${this.description} to ${goal}.`);
        if (late) throw new LocatorError(`Waited ${timeout} ms for ${this.description} to ${goal}.`);
        // Resuming takes a microtask, so a check never sees a change that is half made.
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    } finally {
      waiting.dispose();
    }
  }
}

/** Throws for two or more. */
export function onlyOne<T extends Widget>(matches: readonly T[], description: string): T | undefined {
  if (matches.length < 2) return matches[0];
  const some = matches.slice(0, 5).map(({ type, text }) => (text === undefined ? type : `${type} "${text}"`));
  throw new LocatorError(`${description} matches ${matches.length} widgets, such as ${some.join(", ")}.`);
}

function testFor(query: string | WidgetClass<Widget>): (widget: Widget) => boolean {
  if (typeof query !== "string") return (widget) => widget instanceof query;
  const selector = new Selector(query);
  return (widget) => selector.matches(widget);
}

function describe(query: string | WidgetClass<Widget>): string {
  return typeof query === "string" ? `"${query}"` : query.name;
}
