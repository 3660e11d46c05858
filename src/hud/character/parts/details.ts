import type { Size } from "../../../base/geometry.ts";
import type { Thing } from "../../../game/tooltips/index.ts";
import { Column, Label, Palette, Row, ScrollPort, type Tree, type Widget } from "../../../ui/index.ts";
import type { HudContext } from "../../server/view.ts";
import { ThingIcon } from "../../tooltips/index.ts";

const MARGIN = 8;
const PICTURE: Size = { w: 48, h: 48 };
/** The longest descriptions in the game are a tenth of this. */
const MAX_CHARACTERS = 20_000;

/** A thing's description as a label, if it has one. The picture named `self` in it is the thing's own. */
export function descriptionOf(tree: Tree, { description = "", resourceName }: Thing, width: number): Widget[] {
  const markup = description
    .trim()
    .slice(0, MAX_CHARACTERS)
    .replaceAll(/\$img\[self\b/g, () => `$img[${resourceName}`);
  return markup ? [new Label(tree, markup, { markup: true, width })] : [];
}

/** Tells about one thing: its picture and title, and whatever comes under them. It scrolls. */
export class Details extends ScrollPort {
  #subject: unknown;
  #column: Column | undefined;

  /** `hint` shows while there is nothing to tell about. */
  constructor(
    private readonly context: HudContext,
    size: Size,
    private readonly hint = "",
  ) {
    super(context.tree, size);
  }

  /** The width that its parts may take. */
  get room(): number {
    return this.content.w - MARGIN - 2;
  }

  /** It stays scrolled for as long as the thing is the same. */
  show(thing: Thing, title: string, parts: readonly Widget[]): void {
    const { context, tree, room } = this;
    const heading = new Label(tree, title, { site: "heading", width: room - PICTURE.w - MARGIN });
    const header = new Row(tree, { gap: 6, align: "center" }).with(new ThingIcon(context, PICTURE, thing), heading);
    this.#replace(thing, [header, ...parts]);
  }

  showNothing(): void {
    this.#replace(undefined, [new Label(this.tree, this.hint, { width: this.room, color: Palette.faded })]);
  }

  description(thing: Thing): Widget[] {
    return descriptionOf(this.tree, thing, this.room);
  }

  #replace(subject: unknown, parts: readonly Widget[]): void {
    const scrolled = subject === this.#subject ? this.bar.value : 0;
    this.#subject = subject;
    this.#column?.dispose();
    this.#column = this.add(new Column(this.tree, { gap: 6 }).with(...parts), { x: MARGIN, y: MARGIN });
    this.bar.value = scrolled;
  }
}
