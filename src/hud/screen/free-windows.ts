import { clamp, contains, distance, lerp, type Point, type Rect, type Size } from "../../base/geometry.ts";
import type { ServerModel } from "../../game/server/model.ts";
import { Args, FloatCoord, isList } from "../../protocol/values/index.ts";
import { Band, faint, type Painter, Palette, placeChild, Widget, Window } from "../../ui/index.ts";

/** A window is moved clear of this many others, the topmost ones. */
const MAX_OBSTACLES = 24;
const OPENING_SECONDS = 0.14;

function overlapOf(one: Rect, other: Rect): number {
  const across = Math.min(one.x + one.w, other.x + other.w) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.h, other.y + other.h) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** The place, beside the obstacles' edges, that covers least of them and of the screen's middle, and is nearest to `box`. */
function clearPlace(box: Rect, obstacles: readonly Rect[], screen: Size): Point {
  const { w, h } = box;
  const player = { x: screen.w / 2, y: screen.h / 2 };
  const xs = [
    box.x,
    player.x - w - 40,
    player.x + 40,
    ...obstacles.flatMap((other) => [other.x - w, other.x + other.w]),
  ];
  const ys = [box.y, ...obstacles.flatMap((other) => [other.y - h, other.y + other.h])];
  const costOf = (place: Rect): number => {
    const covered = obstacles.reduce((sum, other) => sum + overlapOf(place, other), 0) / Math.max(1, w * h);
    return (
      (covered && 1 + 4 * covered) + Number(contains(place, player)) + distance(place, box) / (screen.w + screen.h + 1)
    );
  };
  const places = xs.flatMap((x) =>
    ys.map((y) => ({ x: clamp(x, 0, screen.w - w), y: clamp(y, 0, screen.h - h), w, h })),
  );
  const costs = places.map(costOf);
  return places[costs.indexOf(Math.min(...costs))]!;
}

/** An outline that grows from a point to a window's frame, to show what the window belongs to. */
class Opening extends Widget {
  override readonly type = "GobTrans";
  override passThrough = true;

  constructor(window: Widget, from: Point) {
    super(window.tree);
    this.band = Band.popup;
    let seconds = 0;
    this.listen("tick", (passed) => {
      seconds += passed;
      const share = seconds / OPENING_SECONDS;
      if (share >= 1 || window.disposed) return this.dispose();
      this.move({ x: lerp(from.x, window.x, share), y: lerp(from.y, window.y, share) });
      this.resize({ w: window.w * share, h: window.h * share });
    });
  }

  override draw(painter: Painter): void {
    painter.outline(0, 0, this.w, this.h, faint(Palette.paleGold, 0.7), 2);
  }
}

/** The game screen's `misc` slot: the windows that the server places. */
export class FreeWindows {
  /** The ids of the open windows. A second window of an id is not put on top of the first. */
  readonly #ids = new Set<string>();

  /** `pixelOf` says where an object is drawn. */
  constructor(
    private readonly screen: Widget,
    private readonly pixelOf: (objectId: number) => Point | undefined,
  ) {}

  /** `where` is a point, a share of the screen, or an expression with its arguments in a list. Options follow it. */
  place(child: Widget, { placement }: ServerModel): void {
    const [, where = null, ...rest] = placement.values;
    const lists = rest.filter(isList);
    const operands = typeof where === "string" ? (lists.shift() ?? []) : [];
    const option = (name: string) => lists.map((list) => new Args(list)).find(({ values }) => values[0] === name);
    placeChild(this.screen, child, [where, ...operands]);
    if (where instanceof FloatCoord) this.moveClear(child);
    if (!(child instanceof Window)) return;
    child.moveWithinReach(child);
    const id = option("id")?.values[1];
    if (id !== undefined) this.#remember(child, String(id));
    const objectId = option("obj")?.objectId(1);
    const from = objectId === undefined ? undefined : this.pixelOf(objectId);
    if (from) this.screen.add(new Opening(child, from));
  }

  moveClear(child: Widget): void {
    const others = this.screen.children.filter((other) => other instanceof Window && other.visible && other !== child);
    child.move(clearPlace(child, others.slice(-MAX_OBSTACLES), this.screen));
  }

  #remember(window: Window, id: string): void {
    if (this.#ids.has(id)) {
      this.moveClear(window);
      return;
    }
    this.#ids.add(id);
    window.own(() => this.#ids.delete(id));
    window.remember(`misc/${id}`);
  }
}
