import { unzlibSync, zlibSync } from "fflate";
import { clamp, type Point, type Rect } from "../../../base/geometry.ts";
import { TILE_SIZE } from "../../../protocol/units.ts";
import type { Args } from "../../../protocol/values/index.ts";
import { type Creation, ServerModel } from "../../server/model.ts";

/** The game allows surveys of about thirty tiles a side. */
const MAX_CORNERS = 128 * 128;
/** Levels travel as one byte each, above the lowest. */
const MAX_SPREAD = 255;

/** What levelling the ground to the plan takes, in units of soil. */
interface Earthwork {
  /** Between the ground's highest and lowest corner, in levels. */
  readonly relief: number;
  /** Negative where soil is left over. */
  readonly needed: number;
  readonly dug: number;
}

/** `ui/surv`: a planned level for each corner of a rectangle of tiles. */
export class SurveyModel extends ServerModel {
  /** In corners, so one more each way than in tiles. */
  readonly corners: Rect;
  /** Levels to a world unit of height. */
  readonly levelsPerUnit = this.args.real(2) / TILE_SIZE;
  readonly #changed = this.emitter();
  /** The plan, the lock or the ground has changed. */
  readonly onChange = this.#changed.event;
  #plan: readonly number[] | undefined;
  #locked = false;

  constructor(creation: Creation) {
    super(creation);
    const { args } = this;
    const [from, to] = [args.coord(0), args.coord(1)];
    this.corners = { x: from.x, y: from.y, w: to.x - from.x + 1, h: to.y - from.y + 1 };
    const { w, h } = this.corners;
    if (w < 1 || h < 1 || w * h > MAX_CORNERS) throw new Error(`a survey should have 1 to ${MAX_CORNERS} corners`);
    if (!(this.levelsPerUnit > 0)) throw new Error("a survey's levels should have a height");
    if (args.has(3)) this.#decode(args.from(3));
    this.own(this.context.world.map.onGrid(() => this.#groundChanged()));
  }

  /** Row by row. `undefined` for a new survey whose ground has not come. */
  get plan(): readonly number[] | undefined {
    return this.#plan;
  }

  get locked(): boolean {
    return this.#locked;
  }

  /** The tile whose corner an index of the plan is. */
  cornerAt(index: number): Point {
    const { x, y, w } = this.corners;
    return { x: x + (index % w), y: y + Math.floor(index / w) };
  }

  /** The ground's own levels, once all of it has come. */
  get ground(): number[] | undefined {
    const { map } = this.context.world;
    const levels = Array.from({ length: this.corners.w * this.corners.h }, (_, index) =>
      Math.round((map.cornerHeight(this.cornerAt(index)) ?? Number.NaN) * this.levelsPerUnit),
    );
    return levels.some(Number.isNaN) ? undefined : levels;
  }

  get earthwork(): Earthwork | undefined {
    const { ground, plan } = this;
    if (!ground || !plan) return undefined;
    const rises = plan.map((level, index) => level - ground[index]!);
    return {
      relief: Math.max(...ground) - Math.min(...ground),
      needed: rises.reduce((sum, rise) => sum + rise, 0),
      dug: rises.reduce((sum, rise) => sum + Math.max(0, -rise), 0),
    };
  }

  /** Changes the plan here. The server hears of it on `commit`. */
  draft(levels: readonly number[]): void {
    const lowest = Math.round(Math.min(...levels));
    this.#plan = levels.map((level) => clamp(Math.round(level), lowest, lowest + MAX_SPREAD));
    this.#changed.emit();
  }

  commit(): void {
    if (!this.#plan) return;
    const base = Math.min(...this.#plan);
    this.send("data", base, zlibSync(Uint8Array.from(this.#plan, (level) => level - base)));
  }

  /** Plans the ground as it lies, or a plane at its mean height. */
  reset(to: "ground" | "plane"): void {
    const { ground } = this;
    if (!ground) return;
    const mean = ground.reduce((sum, level) => sum + level, 0) / ground.length;
    this.draft(to === "ground" ? ground : ground.fill(mean));
    this.commit();
  }

  lock(locked: boolean): void {
    this.#locked = locked;
    this.send("lock", Number(locked));
    this.#changed.emit();
  }

  override attachTo(parent: ServerModel, placement: Args): void {
    super.attachTo(parent, placement);
    this.#groundChanged();
  }

  override receive(name: string, args: Args): boolean {
    if (name === "data") this.#decode(args);
    else if (name === "lock") this.#locked = args.flag(0);
    else return false;
    this.#changed.emit();
    return true;
  }

  #groundChanged(): void {
    if (this.#plan) this.#changed.emit();
    else this.reset("plane");
  }

  #decode(args: Args): void {
    const [base, count] = [args.integer(0), this.corners.w * this.corners.h];
    const rises = unzlibSync(args.bytes(1), { out: new Uint8Array(count) });
    if (rises.length < count) throw new Error(`a survey's plan should have ${count} levels, but has ${rises.length}`);
    this.#plan = Array.from(rises, (rise) => base + rise);
  }
}
