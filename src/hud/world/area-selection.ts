import { clamp, type Point, type Rect } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { AreaRequest } from "../../game/models/map-view.ts";
import type { World } from "../../game/world/world.ts";
import { tileOf } from "../../protocol/units.ts";
import { type ButtonInput, faint, Palette, trackDrag, type Widget } from "../../ui/index.ts";
import { Tag } from "./labels/tag.ts";

const MARKING = { fill: faint(Palette.paleGold, 0.25), outline: Palette.paleGold };
/** From the pointer to the label with the area's size. */
const LABEL_OFFSET = 16;
const LABEL_SCALE = 1.3;

/** Follows a drag over the ground, marks its tiles and shows their number. The request is answered on release. */
export function dragArea(
  view: Widget,
  press: ButtonInput,
  world: World,
  request: AreaRequest,
  groundAt: (pixel: Point) => Point | undefined,
): Cancel {
  const start = groundAt(press);
  if (!start) return () => {};
  const first = tileOf(start);
  const size = view.add(new Tag(view.tree, LABEL_SCALE));
  let last = first;
  let unmark: Cancel | undefined;

  const reach = (pixel: Point): void => {
    const pointed = groundAt(pixel);
    if (pointed) last = within(first, tileOf(pointed), request.largest);
    const area = spanned(first, last);
    size.move({ x: pixel.x + LABEL_OFFSET, y: pixel.y + LABEL_OFFSET });
    size.show({ text: `${area.w} × ${area.h}`, color: Palette.white });
    unmark?.();
    unmark = world.map.markings.mark(area, MARKING);
  };
  reach(press);
  return trackDrag(view, press, {
    move: reach,
    release(input) {
      reach(input);
      request.answer(first, last, press.mods);
    },
    end() {
      unmark?.();
      size.dispose();
    },
  });
}

function within(first: Point, last: Point, largest: Point | undefined): Point {
  const along = (from: number, to: number, most = Number.POSITIVE_INFINITY): number =>
    clamp(to, from - Math.max(0, most - 1), from + Math.max(0, most - 1));
  return { x: along(first.x, last.x, largest?.x), y: along(first.y, last.y, largest?.y) };
}

export function spanned(a: Point, b: Point): Rect {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), w: Math.abs(a.x - b.x) + 1, h: Math.abs(a.y - b.y) + 1 };
}
