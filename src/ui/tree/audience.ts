import type { Widget } from "./widget.ts";

/** The widgets of a tree that listen for something sent to all of them, so that the rest need no visit. */
export class Audience {
  readonly #members = new Set<Widget>();
  #ordered: readonly Widget[] | undefined;

  constructor(private readonly order: "backToFront" | "frontToBack") {}

  get isEmpty(): boolean {
    return this.#members.size === 0;
  }

  set(widget: Widget, listens: boolean): void {
    if (listens === this.#members.has(widget)) return;
    if (listens) this.#members.add(widget);
    else this.#members.delete(widget);
    this.reorder();
  }

  reorder(): void {
    this.#ordered = undefined;
  }

  /** Parents come before their children. A member that leaves meanwhile is skipped. Stops when `tell` answers `true`. */
  some(root: Widget, tell: (widget: Widget) => boolean): boolean {
    this.#ordered ??= this.#sort(root);
    return this.#ordered.some((widget) => this.#members.has(widget) && tell(widget));
  }

  #sort(root: Widget): Widget[] {
    const onTheWay = new Set<Widget>();
    for (const member of this.#members) {
      for (let step: Widget | undefined = member; step && !onTheWay.has(step); step = step.parent) onTheWay.add(step);
    }
    const ordered: Widget[] = [];
    const visit = (widget: Widget): void => {
      if (this.#members.has(widget)) ordered.push(widget);
      const children = widget.children.filter((child) => onTheWay.has(child));
      for (const child of this.order === "frontToBack" ? children.reverse() : children) visit(child);
    };
    visit(root);
    return ordered;
  }
}
