import { contains, distance, type Point, type Rect } from "../../base/geometry.ts";
import type { SurveyModel } from "../../game/models/served/survey.ts";
import { TILE_SIZE } from "../../protocol/units.ts";
import {
  type ButtonInput,
  faint,
  Mod,
  MouseButton,
  type Painter,
  Palette,
  type Tree,
  trackDrag,
} from "../../ui/index.ts";
import { spanned } from "../world/area-selection.ts";
import { WorldPane } from "./frames.ts";

/** A press this near to a peg takes it. */
const REACH = 10;
/** Of a drag. From far away, and from straight above, a level is too small on the screen to aim at. */
const LEAST_PIXELS_PER_LEVEL = 3;

/** A corner of the survey on the screen. */
interface Peg {
  readonly corner: Point;
  /** At the planned height, and on the ground. */
  readonly head: Point;
  readonly foot: Point;
  /** Levels from the ground up to the plan. */
  readonly rise: number;
}

/** A peg at each corner of a survey, which the player drags to the height that the ground should have. */
export class SurveyPane extends WorldPane {
  override readonly type = "SurveyPegs";
  #pegs: Peg[] = [];
  /** In corners. */
  #selection: Rect;
  #hovered: Point | undefined;
  /** Where two corners were on the screen when the pegs were placed, which tells whether the camera has moved. */
  #sighting: string | undefined;

  constructor(
    tree: Tree,
    private readonly model: SurveyModel,
  ) {
    super(tree);
    this.#selection = model.corners;
    this.own(
      model.onChange(() => {
        this.#sighting = undefined;
      }),
    );
    this.listen("tick", () => this.#follow());
  }

  override pointerOver(at: Point): void {
    const corner = this.#pegAt(at)?.corner;
    this.cursor = corner && "ns-resize";
    if (corner !== this.#hovered) this.invalidate();
    this.#hovered = corner;
  }

  override pointerDown(press: ButtonInput): boolean {
    const peg = press.button === MouseButton.left ? this.#pegAt(press) : undefined;
    if (peg && press.mods & Mod.shift) this.#select(peg, press);
    else if (peg) this.#lift(peg, press);
    return peg !== undefined;
  }

  override draw(painter: Painter): void {
    for (const { corner, head, foot, rise } of this.#pegs) {
      const color = rise > 0 ? Palette.frost : rise < 0 ? Palette.ember : Palette.moss;
      const half = corner === this.#hovered ? 4 : 2;
      const rim = !this.model.locked && contains(this.#selection, corner) ? Palette.paleGold : Palette.pitch;
      painter.fill(head.x, Math.min(head.y, foot.y), 1, Math.abs(head.y - foot.y), faint(color, 0.8));
      painter.fill(head.x - half - 1, head.y - half - 1, 2 * half + 3, 2 * half + 3, rim);
      painter.fill(head.x - half, head.y - half, 2 * half + 1, 2 * half + 1, color);
    }
  }

  #project({ x, y }: Point, rise = 0): Point | undefined {
    return this.view?.project({ x: x * TILE_SIZE, y: y * TILE_SIZE }, rise / this.model.levelsPerUnit);
  }

  #follow(): void {
    const { model } = this;
    const { x, y, w, h } = model.corners;
    const sighting = JSON.stringify([this.#project({ x, y }), this.#project({ x: x + w, y: y + h })]);
    if (sighting === this.#sighting) return;
    this.#sighting = sighting;
    const { ground, plan = [] } = model;
    this.#pegs = plan.flatMap((level, index) => {
      const [corner, rise] = [model.cornerAt(index), level - (ground?.[index] ?? level)];
      const [head, foot] = [this.#project(corner, rise), this.#project(corner)];
      return head && foot ? { corner, head, foot, rise } : [];
    });
    this.invalidate();
  }

  #pegAt(at: Point, reach = REACH): Peg | undefined {
    let nearest: Peg | undefined;
    for (const peg of this.model.locked ? [] : this.#pegs) {
      if (distance(peg.head, at) < (nearest ? distance(nearest.head, at) : reach)) nearest = peg;
    }
    return nearest;
  }

  #select({ corner: from }: Peg, press: ButtonInput): void {
    const reachTo = (at: Point): void => {
      this.#selection = spanned(from, this.#pegAt(at, Number.POSITIVE_INFINITY)?.corner ?? from);
      this.invalidate();
    };
    reachTo(press);
    trackDrag(this, press, { move: reachTo });
  }

  #lift({ corner, head, rise }: Peg, press: ButtonInput): void {
    const { model } = this;
    const before = model.plan ?? [];
    const pixelsPerLevel = Math.max(LEAST_PIXELS_PER_LEVEL, distance(head, this.#project(corner, rise + 1) ?? head));
    const shares = before.map((_, index) => shareOfLift(this.#selection, corner, model.cornerAt(index)));
    trackDrag(this, press, {
      move({ y }) {
        const levels = Math.round((press.y - y) / pixelsPerLevel);
        model.draft(before.map((level, index) => level + levels * shares[index]!));
      },
      release: () => model.commit(),
    });
  }
}

/** How much of the held corner's lift another gets: all within the selection, or less and less away from its corner. */
function shareOfLift(selection: Rect, held: Point, other: Point): number {
  if (!contains(selection, held)) return Number(distance(held, other) === 0);
  if (!contains(selection, other)) return 0;
  const [w, h] = [selection.w - 1, selection.h - 1];
  const isCorner = w > 0 && h > 0 && (held.x - selection.x) % w === 0 && (held.y - selection.y) % h === 0;
  return isCorner ? (1 - Math.abs(other.x - held.x) / w) * (1 - Math.abs(other.y - held.y) / h) : 1;
}
