import { contains, type Rect } from "../../base/geometry.ts";
import { float32 } from "../../protocol/values/index.ts";
import {
  type ButtonInput,
  type KeyInput,
  Label,
  Mod,
  type Painter,
  Palette,
  trackDrag,
  Widget,
} from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";
import { ServedWindow } from "./frames.ts";

/** An octave from C, as its keys lie on a US keyboard. */
const LETTERS = [..."ZSXDCVGBHNJM"];
const OCTAVE = LETTERS.length;
const OCTAVES = 3;
/** How many white keys lie to the left of each note's middle. A black key's is whole. */
const MIDDLES = [0.5, 1, 1.5, 2, 2.5, 3.5, 4, 4.5, 5, 5.5, 6, 6.5];
const WHITE = { w: 22, h: 96 };
const BLACK = { w: 14, h: 58 };
/** Notes are dated this far ahead, so that they reach those who listen in time. */
const LEAD_SECONDS = 0.15;

/** The white keys come first, since the black ones lie on them. */
const KEYS = Array.from({ length: OCTAVES * OCTAVE }, (_, note) => {
  const middle = 7 * Math.floor(note / OCTAVE) + MIDDLES[note % OCTAVE]!;
  const isBlack = Number.isInteger(middle);
  const size = isBlack ? BLACK : WHITE;
  return { note, isBlack, box: { x: middle * WHITE.w - size.w / 2, y: 0, ...size } satisfies Rect };
}).sort((a, b) => Number(a.isBlack) - Number(b.isBlack));

class Keyboard extends Widget {
  override readonly type = "MusicKeys";
  /** Oldest first. */
  readonly #sounding = new Set<number>();
  /** A note that a later one has cut off is still held, and must not start again as its key repeats. */
  readonly #held = new Set<number>();
  readonly #start = this.tree.toolkit.clock.now();

  constructor(
    private readonly window: Widget,
    private readonly voices: number,
  ) {
    super(window.tree, { w: 7 * OCTAVES * WHITE.w, h: WHITE.h });
    this.focusable = true;
  }

  override keyDown(input: KeyInput): boolean {
    const step = stepOf(input);
    const octave = 1 + Number((input.mods & Mod.shift) !== 0) - Number((input.mods & Mod.ctrl) !== 0);
    if (step >= 0) this.#press(step + OCTAVE * octave);
    return step >= 0;
  }

  override keyUp(input: KeyInput): boolean {
    const step = stepOf(input);
    for (const note of this.#held) if (note % OCTAVE === step) this.#release(note);
    return step >= 0;
  }

  override focusChanged(): void {
    for (const note of this.#held) this.#release(note);
  }

  override pointerDown(press: ButtonInput): boolean {
    const key = KEYS.findLast(({ box }) => contains(box, press));
    if (!key) return false;
    this.#press(key.note);
    trackDrag(this, press, { end: () => this.#release(key.note) });
    return true;
  }

  override draw(painter: Painter): void {
    for (const { note, isBlack, box } of KEYS) {
      const rest = isBlack ? [Palette.iron, Palette.pitch] : [Palette.oldParchment, Palette.parchment];
      const colors = this.#sounding.has(note) ? [Palette.ember, Palette.gold] : rest;
      painter.box(box.x, box.y, box.w, box.h, { radius: 2, fill: { colors }, stroke: Palette.pitch });
      const style = { ...this.look("label"), color: isBlack ? Palette.parchment : Palette.ink };
      painter.text(LETTERS[note - OCTAVE] ?? "", box.x + box.w / 2, box.h - 4, style, { x: 0.5, y: 1 });
    }
  }

  #press(note: number): void {
    if (this.#held.has(note)) return;
    const [oldest] = this.#sounding;
    if (oldest !== undefined && this.#sounding.size >= this.voices) this.#silence(oldest);
    this.#held.add(note);
    this.#sounding.add(note);
    this.#tell("play", note);
  }

  #release(note: number): void {
    this.#held.delete(note);
    this.#silence(note);
  }

  #silence(note: number): void {
    if (this.#sounding.delete(note)) this.#tell("stop", note);
  }

  #tell(message: string, note: number): void {
    this.window.send(message, note, float32((this.tree.toolkit.clock.now() - this.#start) / 1000 + LEAD_SECONDS));
    this.invalidate();
  }
}

/** -1 for a key that plays nothing. */
function stepOf({ code, key }: KeyInput): number {
  return LETTERS.indexOf(code?.replace("Key", "") ?? key.toUpperCase());
}

/** `ui/music`: three octaves of an instrument, of which only so many notes sound at once. */
export const INSTRUMENT: WidgetType = {
  create({ tree }, { args }) {
    const widget = new ServedWindow(tree, "MusicWnd", args.string(0, ""));
    const hint = new Label(tree, "Shift plays an octave higher, and Ctrl one lower.", { color: Palette.oldParchment });
    widget.body.with(new Keyboard(widget, args.integer(1, 1)), hint);
    return { widget };
  },
};
