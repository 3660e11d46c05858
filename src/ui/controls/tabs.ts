import { clamp, type Size } from "../../base/geometry.ts";
import type { KeyInput } from "../input/events.ts";
import { steppedIndex } from "../lists/navigation.ts";
import type { Painter } from "../paint/painter.ts";
import type { SurfaceState } from "../style/style.ts";
import type { ChildChange } from "../tree/hooks.ts";
import type { Widget } from "../tree/widget.ts";
import { Button } from "./button.ts";
import { Control } from "./control.ts";

const PAGE_GAP = 8;

class TabButton extends Button {
  constructor(
    private readonly tabs: Tabs,
    title: string,
    readonly page: Widget,
  ) {
    super(tabs.tree, title, { site: "tab" });
  }

  protected override get state(): SurfaceState | undefined {
    if (!this.page.visible) return super.state;
    return this.tabs.hasFocus ? "focused" : "checked";
  }
}

/** Pages under a row of titles, one showing at a time. Its value is that page's index. It fits its largest page. */
export class Tabs extends Control<number> {
  override readonly type: string = "Tabs";
  override solid = false;
  readonly #buttons: TabButton[] = [];

  get pages(): Widget[] {
    return this.#buttons.map(({ page }) => page);
  }

  /** -1 with no pages. */
  get value(): number {
    return this.#buttons.findIndex(({ page }) => page.visible);
  }

  set value(index: number) {
    const chosen = this.pages[clamp(Math.round(index) || 0, 0, this.#buttons.length - 1)];
    for (const page of this.pages) page.visible = page === chosen;
  }

  /** Disposing or removing the page takes its tab away. */
  addPage<T extends Widget>(title: string, page: T): T {
    const button = new TabButton(this, title, page);
    button.onPress(() => this.userChange(this.#buttons.indexOf(button)));
    page.visible = this.#buttons.length === 0;
    this.#buttons.push(button);
    this.add(button);
    return this.add(page);
  }

  override keyDown(input: KeyInput): boolean {
    const next = this.hasFocus ? steppedIndex(input, this.value, this.#buttons.length, { sideways: true }) : undefined;
    if (next !== undefined) this.userChange(next);
    return next !== undefined;
  }

  override childChanged(child: Widget, change: ChildChange): void {
    const gone = change === "removed" ? this.#buttons.findIndex(({ page }) => page === child) : -1;
    if (gone >= 0) {
      this.#buttons.splice(gone, 1)[0]?.dispose();
      if (this.value < 0) this.value = gone;
    }
    if (change === "moved") return;
    this.resize(this.#arrange());
    this.invalidate();
  }

  override draw(painter: Painter): void {
    const top = this.#buttons[0]?.h;
    if (top) painter.surface(this.look("tab.rule"), 0, top, this.w, 2);
  }

  #arrange(): Size {
    let [x, w, h] = [0, 0, 0];
    for (const button of this.#buttons) {
      const { page } = button;
      button.move({ x, y: 0 });
      page.move({ x: 0, y: button.h + PAGE_GAP });
      x += button.w + 1;
      w = Math.max(w, x - 1, page.w);
      h = Math.max(h, page.y + page.h);
    }
    return { w, h };
  }
}
