import type { Point } from "../../base/geometry.ts";
import type { MapViewModel } from "../../game/models/map-view.ts";
import { COARSE_TURN } from "../../game/models/placement.ts";
import { Mod, NotchCounter, type PointerInput } from "../../ui/index.ts";
import type { Settings } from "../options/settings.ts";

const RADIANS_PER_DEGREE = Math.PI / 180;

/** Radians in a step of turning a building. */
export function turningStep({ angGran }: Settings, fine: boolean): number {
  return fine ? angGran.value * RADIANS_PER_DEGREE : COARSE_TURN;
}

/** Steers the preview of a building with the pointer, the wheel and the arrow keys. */
export class PlacingControls {
  readonly #wheel = new NotchCounter();

  constructor(
    private readonly model: MapViewModel,
    private readonly settings: Settings,
    private readonly groundAt: (pixel: Point) => Point | undefined,
  ) {}

  /** Shift snaps it to the fine grid. */
  aim(pointer: PointerInput): void {
    const { placing: placement, centre } = this.model;
    const pointed = placement && this.groundAt(pointer);
    if (pointed) placement.aim(pointed, centre, pointer.mods & Mod.shift ? this.settings.posGran.value : undefined);
  }

  /** Ctrl turns it in eighths, and Shift finely. False if nothing is being placed, or neither is held. */
  turn(notches: number, mods: number): boolean {
    const { placing: placement } = this.model;
    if (!placement || !(mods & (Mod.ctrl | Mod.shift))) return false;
    const steps = this.#wheel.count(notches);
    if (steps !== 0) placement.turn(steps, turningStep(this.settings, (mods & Mod.shift) !== 0));
    return true;
  }
}
