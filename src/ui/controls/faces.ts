import type { Painter } from "../paint/painter.ts";
import type { Picture } from "../paint/picture.ts";
import type { Widget } from "../tree/widget.ts";
import { isOpaqueAt } from "./image.ts";

const DIMMED = { tint: { r: 150, g: 150, b: 150, a: 170 } };

/** The pictures of a control that is made of them. The resting one gives the control its size and its shape. */
export class Faces<T> {
  constructor(
    private readonly control: Widget,
    private readonly restingOf: (faces: T) => Picture,
    public all: T | undefined,
  ) {}

  change(faces: T | undefined): void {
    this.all = faces;
    if (faces) this.control.resize(this.restingOf(faces));
    this.control.invalidate();
  }

  covers(x: number, y: number): boolean {
    return !this.all || isOpaqueAt(this.control, this.restingOf(this.all), x, y);
  }

  draw(painter: Painter, face: Picture | undefined): void {
    if (face) painter.picture(face, 0, 0, face.w, face.h, this.control.usable ? undefined : DIMMED);
  }
}
