import { add, type Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { padded } from "../controls/caption.ts";
import { isPlainKey, type KeyInput, type TextTarget, typedText } from "../input/events.ts";
import type { Painter } from "../paint/painter.ts";
import { previousGrapheme } from "../text/boundaries.ts";
import { firstLineOf } from "../text/line-buffer.ts";
import type { Tree } from "../tree/tree.ts";
import { ListBox, type ListOptions } from "./list-box.ts";
import { type Items, textRows } from "./rows.ts";

export interface SearchListOptions<T> extends ListOptions<T> {
  /** What a search looks in, and what a row shows unless `row` is given. Default: the item as a string. */
  readonly textOf?: (item: T) => string;
}

/** Says that an item matches, that it does not, or nothing. */
export type Matcher<T> = (item: T, search: string) => boolean | undefined;

/** Longer than any name that is searched for. */
const MAX_SEARCH_LENGTH = 200;

/** A list that narrows to what the user types while it has the focus. Escape shows everything again. */
export class SearchList<T> extends ListBox<T> implements TextTarget {
  override readonly type: string = "SSearchBox";
  override readonly textTarget: TextTarget = this;
  readonly secret = false;
  readonly #textOf: (item: T) => string;
  readonly #matchers = new Set<Matcher<T>>();
  #search = "";
  #composing = "";
  #found: readonly T[] | undefined;

  constructor(tree: Tree, { textOf = String, ...options }: SearchListOptions<T>) {
    super(tree, { row: textRows(textOf), ...options });
    this.#textOf = textOf;
  }

  get search(): string {
    return this.#search;
  }

  /** The empty string ends the search. */
  set search(search: string) {
    this.#search = search;
    this.refresh();
    this.bar.value = 0;
    this.reveal();
  }

  /** Any `true` keeps an item, else any `false` drops it, else its text must hold the search, whatever the case. */
  addMatcher(matcher: Matcher<T>): Cancel {
    this.#matchers.add(matcher);
    this.refresh();
    return () => void (this.#matchers.delete(matcher) && !this.disposed && this.refresh());
  }

  override textOf(item: T): string {
    return this.#textOf(item);
  }

  override refresh(): void {
    this.#found = this.#search === "" ? undefined : this.#find();
    super.refresh();
  }

  protected override get shown(): Items<T> {
    return this.#found ?? this.items;
  }

  get caretPosition(): Point {
    return add(this.rootBox, { x: this.w >> 1, y: this.h });
  }

  compose(text: string): void {
    this.#composing = text;
    this.invalidate();
  }

  insertText(text: string): void {
    const longer = this.#search + firstLineOf(text);
    if (longer.length <= MAX_SEARCH_LENGTH) this.search = longer;
  }

  override keyDown(input: KeyInput): boolean {
    if (!this.takesKeys) return false;
    const typed = typedText(input);
    const search = this.#search;
    if (typed !== undefined) this.insertText(typed);
    else if (search && isPlainKey(input, "Backspace"))
      this.search = search.slice(0, previousGrapheme(search, search.length));
    else if (search && isPlainKey(input, "Escape")) this.search = "";
    else return super.keyDown(input);
    return true;
  }

  override drawOver(painter: Painter): void {
    if (this.#search === "" && this.#composing === "") return;
    const look = this.look("list.search");
    const block = painter.typesetter.line(`${this.#search}${this.#composing} (${this.shown.length})`, look);
    const { w, h } = padded(block, look.padding);
    const [x, y] = [this.w - this.bar.room - w - 2, this.h - h - 2];
    painter.surface(look, x, y, w, h);
    painter.block(block, x + look.padding.left, y + look.padding.top);
  }

  #find(): T[] {
    const { items } = this;
    const wanted = this.#search.toLowerCase();
    const matchers = [...this.#matchers];
    const found: T[] = [];
    for (let index = 0; index < items.length; index++) {
      const item = items.at(index) as T;
      const votes = matchers.map((matcher) => this.tree.contain(this, "search", () => matcher(item, this.#search)));
      if (votes.includes(true) || (!votes.includes(false) && this.#textOf(item).toLowerCase().includes(wanted)))
        found.push(item);
    }
    return found;
  }
}
