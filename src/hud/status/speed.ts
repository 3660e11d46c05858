import run from "@iconify-icons/game-icons/run.js";
import snail from "@iconify-icons/game-icons/snail.js";
import sprint from "@iconify-icons/game-icons/sprint.js";
import walk from "@iconify-icons/game-icons/walk.js";
import type { Point } from "../../base/geometry.ts";
import { SPEEDS, SpeedModel } from "../../game/models/menus/speed.ts";
import {
  type ButtonInput,
  faint,
  NotchCounter,
  type Painter,
  Palette,
  type Tree,
  type WheelInput,
  Widget,
} from "../../ui/index.ts";
import { bindClientKey } from "../options/keys.ts";
import { paintIcon } from "../screen/icons.ts";
import { viewOf } from "../server/view.ts";
import { METER_SIZE } from "./meters.ts";

const ICONS = [snail, walk, run, sprint];
const KEYS = ["speed-set/0", "speed-set/1", "speed-set/2", "speed-set/3"] as const;
const CELL = 25;
const ICON = 17;

class SpeedSelector extends Widget {
  override readonly type = "Speedget";
  override readonly site = "meter";
  override solid = true;
  readonly #wheel = new NotchCounter();

  constructor(
    tree: Tree,
    private readonly model: SpeedModel,
  ) {
    super(tree, METER_SIZE);
    this.own(model.onChange(() => this.invalidate()));
    bindClientKey(this, "speed-up", () => model.shift(1));
    bindClientKey(this, "speed-down", () => model.shift(-1));
    for (const [speed, key] of KEYS.entries()) bindClientKey(this, key, () => model.request(speed));
  }

  override tooltipAt(at: Point): string {
    const speed = speedAt(at);
    return `${SPEEDS[speed]}${this.model.allows(speed) ? "" : " (not possible now)"}`;
  }

  override pointerDown(press: ButtonInput): boolean {
    this.model.request(speedAt(press));
    return true;
  }

  override wheel({ notches }: WheelInput): boolean {
    const steps = this.#wheel.count(notches);
    if (steps !== 0) this.model.shift(steps);
    return true;
  }

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h);
    for (const [speed, icon] of ICONS.entries()) {
      const isCurrent = speed === this.model.current;
      const x = speed * CELL + 1;
      if (isCurrent) painter.surface(this.look("button"), x, 1, CELL - 1, this.h - 2, "hover");
      const fill = isCurrent ? Palette.paleGold : this.model.allows(speed) ? Palette.faded : faint(Palette.iron, 0.8);
      paintIcon(painter, icon, { x: x + 4, y: (this.h - ICON) >> 1, w: ICON, h: ICON }, fill);
    }
  }
}

function speedAt({ x }: Point): number {
  return Math.min(Math.floor(x / CELL), SPEEDS.length - 1);
}

export const SPEED = viewOf(SpeedModel, ({ tree }, model) => ({ widget: new SpeedSelector(tree, model) }));
