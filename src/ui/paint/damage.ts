import type { Rect } from "../../base/geometry.ts";

/** Each area costs one walk of the tree, so past this many the nearest two merge. */
const MAX_AREAS = 8;

export function union(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

function encloses(outer: Rect, inner: Rect): boolean {
  const { x, y } = outer;
  return x <= inner.x && y <= inner.y && x + outer.w >= inner.x + inner.w && y + outer.h >= inner.y + inner.h;
}

/** The parts of a surface that wait to be redrawn, as a few boxes that do not overlap. */
export class Damage {
  #areas: Rect[] = [];

  get isEmpty(): boolean {
    return this.#areas.length === 0;
  }

  add(area: Rect): void {
    if (this.#areas.some((other) => encloses(other, area))) return;
    const partner = this.#areas.find((other) => overlaps(other, area)) ?? this.#cheapestPartner(area);
    if (partner) {
      this.#areas = this.#areas.filter((other) => other !== partner);
      this.add(union(partner, area));
    } else {
      this.#areas.push(area);
    }
  }

  take(): readonly Rect[] {
    const areas = this.#areas;
    this.#areas = [];
    return areas;
  }

  #cheapestPartner(area: Rect): Rect | undefined {
    if (this.#areas.length < MAX_AREAS) return undefined;
    const growth = (other: Rect): number => {
      const { w, h } = union(other, area);
      return w * h - other.w * other.h;
    };
    return this.#areas.reduce((best, other) => (growth(other) < growth(best) ? other : best));
  }
}
