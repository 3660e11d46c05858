import { ORIGIN, type Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";

/** Widgets that lie beyond the screen's edge, and are shown somewhere on it. All points are in root coordinates. */
export interface Portal {
  /** Whether a pointer at this pixel of the screen is on them. */
  takes(pixel: Point): boolean;
  /** From a pixel of the screen to where the widgets lie. It answers outside them too, for a drag. */
  inward(pixel: Point): Point;
  /** The reverse. `undefined` for a point that is not theirs, or while they are not shown. */
  outward(point: Point): Point | undefined;
}

/** The screen sends the pointer through these, so that hover, presses, drags and drops work unchanged. */
export class Portals {
  /** From the pointer's pixel on the screen to where a portal has sent it. The screen keeps it. */
  detour: Point = ORIGIN;
  #portals: readonly Portal[] = [];

  /** A newer one is asked first. */
  open(portal: Portal): Cancel {
    this.#portals = [portal, ...this.#portals];
    return () => {
      this.#portals = this.#portals.filter((other) => other !== portal);
    };
  }

  at(pixel: Point): Portal | undefined {
    return this.#portals.find((portal) => portal.takes(pixel));
  }

  /** Where a point of a tree shows. */
  toScreen(point: Point): Point {
    return this.#portals.map((portal) => portal.outward(point)).find(Boolean) ?? point;
  }
}
