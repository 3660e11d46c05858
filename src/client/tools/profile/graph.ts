import { hexColor, type Rgba } from "../../../base/color.ts";
import { clamp } from "../../../base/geometry.ts";
import { PHASES, type Phase, type ProfileFrame } from "../../../base/profiler-frame.ts";
import {
  type ButtonInput,
  Control,
  faint,
  isPlainKey,
  type KeyInput,
  type Painter,
  Palette,
  type Tree,
  Widget,
} from "../../../ui/index.ts";
import { MONO } from "../common/cells.ts";
import { milliseconds } from "../common/format.ts";

export const PHASE_LOOKS: Readonly<Record<Phase, { readonly color: Rgba; readonly meaning: string }>> = {
  dwait: { color: Palette.steel, meaning: "The frame was due, but had not begun" },
  dsp: { color: hexColor(0xb58ad0), meaning: "Input" },
  ltick: { color: Palette.frost, meaning: "The layer's widgets" },
  stick: { color: Palette.moss, meaning: "The game state of the session on screen" },
  utick: { color: Palette.gold, meaning: "The widgets of the session on screen" },
  sessions: { color: hexColor(0x4f9d94), meaning: "The other sessions" },
  draw: { color: Palette.ember, meaning: "The world and the interface are drawn" },
  aux: { color: hexColor(0xc9707f), meaning: "Scripts, addons and the rest" },
  wait: { color: Palette.faded, meaning: "Nothing to do" },
};

/** Waiting would dwarf the work. */
const STACKED = PHASES.filter((phase) => phase !== "wait");
const GPU_COLOR = Palette.white;
const BAR_PITCH = 3;
const INSET = 3;
/** The scale is the first of these, in milliseconds, that holds all but the very worst frames. */
const SCALES = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];
const SHARE_IN_SCALE = 0.98;

/** The latest frames as bars stacked by phase, the newest on the right. Its value is the chosen frame. */
export class FrameGraph extends Control<ProfileFrame | undefined> {
  override readonly type = "FrameGraph";
  override readonly site = "list";
  #frames: readonly ProfileFrame[] = [];
  #value: ProfileFrame | undefined;
  /** How many of the newest frames are scrolled out of view. */
  #back = 0;

  constructor(tree: Tree) {
    super(tree);
    this.focusable = true;
    this.autoFocus = false;
  }

  get frames(): readonly ProfileFrame[] {
    return this.#frames;
  }

  set frames(frames: readonly ProfileFrame[]) {
    this.#frames = frames;
    this.#back = 0;
    this.invalidate();
  }

  get value(): ProfileFrame | undefined {
    return this.#value;
  }

  set value(frame: ProfileFrame | undefined) {
    this.#value = frame;
    const age = frame ? this.#frames.length - 1 - this.#frames.indexOf(frame) : this.#back;
    this.#back = clamp(this.#back, age - this.#room + 1, age);
    this.invalidate();
  }

  override pointerDown({ x }: ButtonInput): boolean {
    this.focus();
    this.userChange(this.#frameAt(x));
    return true;
  }

  override keyDown(input: KeyInput): boolean {
    const step = Number(isPlainKey(input, "ArrowRight")) - Number(isPlainKey(input, "ArrowLeft"));
    if (step === 0 || !this.#value) return false;
    this.userChange(this.#frames[this.#frames.indexOf(this.#value) + step] ?? this.#value);
    return true;
  }

  override tooltipAt({ x }: { readonly x: number }): string | undefined {
    const frame = this.#frameAt(x);
    return frame && `Frame ${frame.number}: ${milliseconds(frame.busyMs)}`;
  }

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h);
    const frames = this.#inView;
    const heights = frames.map(({ ms, phases }) => ms - phases.wait).sort((a, b) => a - b);
    const high = heights[Math.floor(heights.length * SHARE_IN_SCALE)] ?? 0;
    const scale = SCALES.find((ms) => ms >= high) ?? Math.ceil(high);
    const yOf = (ms: number): number => Math.round(this.h - INSET - Math.min(1, ms / scale) * (this.h - 2 * INSET));

    for (const [index, frame] of frames.entries()) {
      const x = this.w - INSET - (frames.length - index) * BAR_PITCH;
      if (frame === this.#value)
        painter.fill(x - 1, INSET, BAR_PITCH + 1, this.h - 2 * INSET, faint(Palette.paleGold, 0.6));
      let below = 0;
      for (const phase of STACKED) {
        const top = yOf(below + frame.phases[phase]);
        if (top < yOf(below)) painter.fill(x, top, BAR_PITCH - 1, yOf(below) - top, PHASE_LOOKS[phase].color);
        below += frame.phases[phase];
      }
      if (frame.gpuMs !== undefined) painter.fill(x, yOf(frame.gpuMs), BAR_PITCH, 1, GPU_COLOR);
    }
    for (const ms of [scale, scale / 2]) {
      const label = painter.typesetter.line(`${ms} ms`, { font: MONO, color: Palette.oldParchment });
      painter.fill(INSET, yOf(ms), this.w - 2 * INSET, 1, faint(Palette.parchment, 0.16));
      painter.fill(INSET, yOf(ms) + 1, label.w + 8, label.h + 2, faint(Palette.pitch, 0.8));
      painter.block(label, INSET + 4, yOf(ms) + 2);
    }
  }

  get #room(): number {
    return Math.max(1, Math.floor((this.w - 2 * INSET) / BAR_PITCH));
  }

  get #inView(): readonly ProfileFrame[] {
    const end = this.#frames.length - this.#back;
    return this.#frames.slice(Math.max(0, end - this.#room), end);
  }

  #frameAt(x: number): ProfileFrame | undefined {
    const frames = this.#inView;
    return frames[frames.length - Math.max(1, Math.ceil((this.w - INSET - x) / BAR_PITCH))];
  }
}

class LegendKey extends Widget {
  constructor(
    tree: Tree,
    private readonly label: string,
    private readonly color: Rgba,
    override tooltip: string,
  ) {
    super(tree);
    this.setSize({ w: 12 + tree.toolkit.text.width(label, this.look("label").font) + 1, h: 14 });
  }

  override draw(painter: Painter): void {
    painter.fill(0, 3, 8, 8, this.color);
    painter.text(this.label, 12, 0, this.look("label"));
  }
}

export function legendKeys(tree: Tree): Widget[] {
  return [
    ...STACKED.map((phase) => new LegendKey(tree, phase, PHASE_LOOKS[phase].color, PHASE_LOOKS[phase].meaning)),
    new LegendKey(tree, "GPU", GPU_COLOR, "Where the browser offers timer queries"),
  ];
}
