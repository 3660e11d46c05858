import { clamp, contains, distance, type Point, subtract } from "../../../base/geometry.ts";
import type { ChatChannel, ChatLine } from "../../../game/models/social/channel.ts";
import type { ModelTable } from "../../../game/server/model-table.ts";
import {
  type ButtonInput,
  MouseButton,
  type Painter,
  Scrollbar,
  type Tip,
  type Tree,
  trackDrag,
  type WheelInput,
  Widget,
} from "../../../ui/index.ts";
import { oncePerFrame } from "../../updates.ts";
import { LaidLine, prefixOf } from "./line-layout.ts";
import type { Link } from "./links.ts";

const WHEEL_STEP = 45;
/** A press that moves no further than this is a click. */
const CLICK_SLACK = 3;
/** What selectors and the inspector read is the end of the log. */
const INSPECTED_LINES = 100;

/** A boundary between characters. */
interface Mark {
  readonly index: number;
  readonly offset: number;
}

interface Row {
  readonly laid: LaidLine;
  readonly y: number;
}

/** A channel's lines. The view hangs from its lowest line and only what is in it is wrapped, so history costs nothing. */
export class ChatLog extends Widget {
  override readonly type = "Textlog";
  override readonly site = "chat.log";
  override solid = true;
  readonly #bar = new Scrollbar(this.tree, { length: 0 });
  readonly #asked = this.emitter<ChatLine | undefined>("menu");
  /** A right click, with the line under it. */
  readonly onMenu = this.#asked.event;
  /** The lowest line in view, and how many of its pixels lie below the view. Without one, the view follows the newest. */
  #foot: { index: number; below: number } | undefined;
  #rows: Row[] = [];
  /** The lines that the last arrangement looked at, by index. */
  #laid = new Map<number, LaidLine>();
  #selection: readonly [Mark, Mark] | undefined;
  readonly #arrangeSoon = oncePerFrame(this, () => this.#arrange());

  constructor(
    tree: Tree,
    private readonly models: ModelTable,
    private readonly channel: ChatChannel,
  ) {
    super(tree);
    this.addPart(this.#bar).onChange((index) => {
      this.#foot = { index, below: 0 };
      this.#arrange();
    });
    this.own(
      channel.onLine(({ mine }) => {
        if (mine) this.#foot = undefined;
        if (this.showing) this.#arrangeSoon();
        tree.changed();
      }),
    );
  }

  override get text(): string {
    const lines = this.channel.lines(this.channel.end - INSPECTED_LINES);
    return lines.map((line) => prefixOf(this.models, line) + line.text).join("\n");
  }

  /** The lines that are in view, top to bottom. */
  get linesInView(): string[] {
    return this.#rows.map(({ laid }) => laid.text);
  }

  /** Wraps the lines afresh, as when it comes into view or a name has changed. */
  refresh(): void {
    this.#laid.clear();
    if (this.showing) this.#arrangeSoon();
  }

  /** Positive goes toward the newest. */
  scrollBy(pixels: number): void {
    const { start, end } = this.channel;
    if (start === end) return;
    let index = Math.max(start, this.#foot?.index ?? end - 1);
    let below = (this.#foot?.below ?? 0) - Math.round(pixels);
    while (below < 0 && index < end - 1) below += this.#heightOf(++index);
    while (index > start && below >= this.#heightOf(index)) below -= this.#heightOf(index--);
    this.#foot = { index, below: Math.max(0, below) };
    this.#arrange();
  }

  override resized(): void {
    this.refresh();
  }

  override restyled(): void {
    this.refresh();
  }

  override wheel({ notches }: WheelInput): boolean {
    this.scrollBy(notches * WHEEL_STEP);
    return true;
  }

  override pointerOver(at: Point): void {
    this.cursor = this.#linkAt(at) ? "pointer" : undefined;
  }

  override tooltipAt(at: Point): Tip | undefined {
    const line = this.#rowAt(at.y)?.laid.line;
    if (this.#linkAt(at)) return `Open ${this.#linkAt(at)?.address}`;
    return line && new Date(line.time).toTimeString().slice(0, 8);
  }

  override pointerDown(press: ButtonInput): boolean {
    if (press.button === MouseButton.right) this.#asked.emit(this.#rowAt(press.y)?.laid.line);
    if (press.button !== MouseButton.left) return true;
    const from = this.#markAt(press);
    const link = this.#linkAt(press);
    this.#select(undefined);
    if (!from) return true;
    trackDrag(this, press, {
      move: (at) => {
        if (!this.#selection && distance(at, press) <= CLICK_SLACK) return;
        this.scrollBy(clamp(at.y - clamp(at.y, 0, this.h), -WHEEL_STEP, WHEEL_STEP));
        const to = this.#markAt(at) ?? from;
        this.#select((to.index - from.index || to.offset - from.offset) < 0 ? [to, from] : [from, to]);
      },
      release: () => {
        const { clipboard, openLink = (address) => clipboard.write(address) } = this.tree.toolkit;
        const text = this.#selectedText();
        if (text) clipboard.write(text);
        else if (link && !this.#selection) openLink(link.address);
      },
    });
    return true;
  }

  override draw(painter: Painter): void {
    const look = this.look();
    const { left } = look.padding;
    painter.surface(look, 0, 0, this.w, this.h);
    painter.within(0, 1, this.w, this.h - 2, () => {
      for (const { laid, y } of this.#rows) {
        for (const box of laid.boxesOf(...this.#selectedIn(laid))) {
          painter.surface(this.look("selection"), left + box.x, y - 1 + box.y, box.w, box.h);
        }
        painter.block(laid.block, left, y - 1);
      }
    });
  }

  #lay(index: number): LaidLine {
    const { left, right } = this.look().padding;
    const width = Math.max(1, this.w - left - right - this.#bar.w);
    return this.#laid.get(index) ?? new LaidLine(this, this.models, this.channel.kind, this.channel.at(index)!, width);
  }

  #heightOf(index: number): number {
    const laid = this.#lay(index);
    this.#laid.set(index, laid);
    return laid.block.h;
  }

  #arrange(): void {
    const { start, end } = this.channel;
    const { top, bottom } = this.look().padding;
    const floor = this.h - bottom;
    const rows: Row[] = [];
    let last = Math.min(Math.max(start, this.#foot?.index ?? end), end - 1);
    let y = floor + (this.#foot?.below ?? 0);
    for (let index = last; index >= start && y > 0; index--) {
      y -= this.#heightOf(index);
      rows.unshift({ laid: this.#lay(index), y });
    }
    // Where the oldest line leaves a gap above it, everything moves up and later lines fill the foot.
    const lift = Math.max(0, y - top);
    this.#rows = rows.map((row) => ({ ...row, y: row.y - lift }));
    let reach = floor + (this.#foot?.below ?? 0) - lift;
    while (reach < floor && last < end - 1) {
      this.#rows.push({ laid: this.#lay(++last), y: reach });
      reach += this.#rows.at(-1)!.laid.block.h;
    }
    this.#foot = last === end - 1 && reach <= floor ? undefined : { index: last, below: reach - floor };
    this.#laid = new Map(this.#rows.map(({ laid }) => [laid.line.index, laid]));

    const atTop = this.#rows[0]?.laid.line.index === start && this.#rows[0].y >= top;
    this.#bar.visible = end > start && !(atTop && !this.#foot);
    this.#bar.resize({ w: this.#bar.w, h: this.h });
    this.#bar.move({ x: this.w - this.#bar.w, y: 0 });
    this.#bar.setRange(start - 1, end - 1);
    this.#bar.value = atTop ? start - 1 : last;
    this.invalidate();
  }

  #rowAt(y: number): Row | undefined {
    return this.#rows.find((row) => y >= row.y && y < row.y + row.laid.block.h);
  }

  #inRow({ y }: Row, at: Point): Point {
    return subtract(at, { x: this.look().padding.left, y });
  }

  #markAt(at: Point): Mark | undefined {
    const row = this.#rows.findLast(({ y }) => y <= at.y) ?? this.#rows[0];
    return row && { index: row.laid.line.index, offset: row.laid.offsetAt(this.#inRow(row, at)) };
  }

  #linkAt(at: Point): Link | undefined {
    const row = this.#rowAt(at.y);
    return row?.laid.links.find(({ start, end }) =>
      row.laid.boxesOf(start, end).some((box) => contains(box, this.#inRow(row, at))),
    );
  }

  #select(selection: readonly [Mark, Mark] | undefined): void {
    this.#selection = selection;
    this.invalidate();
  }

  #selectedIn({ line: { index }, text }: LaidLine): [from: number, to: number] {
    const [from, to] = this.#selection ?? [];
    if (!from || !to || index < from.index || index > to.index) return [0, 0];
    return [index === from.index ? from.offset : 0, index === to.index ? to.offset : text.length];
  }

  #selectedText(): string {
    if (!this.#selection) return "";
    const [from, to] = this.#selection;
    const lines = this.channel.lines(from.index).filter(({ index }) => index <= to.index);
    return lines
      .map(({ index }) => this.#lay(index))
      .map((laid) => laid.text.slice(...this.#selectedIn(laid)))
      .join("\n");
  }
}
