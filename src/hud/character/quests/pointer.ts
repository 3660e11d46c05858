import { formatNumber } from "../../../base/format.ts";
import { distance, FULL_TURN, lerp, type Point, type Rect, subtract } from "../../../base/geometry.ts";
import type { QuestPointerModel } from "../../../game/models/character/quest-pointer.ts";
import { TILE_SIZE } from "../../../protocol/units.ts";
import { type ButtonInput, type Painter, Palette, type Tip, Widget } from "../../../ui/index.ts";
import { GameScreen } from "../../screen/game-screen.ts";
import { FullScreen } from "../../screen/layout.ts";
import type { HudContext } from "../../server/view.ts";
import { ThingPainter } from "../../tooltips/index.ts";
import { drawnWorld } from "../parts/drawn-world.ts";

/** From the middle of the disc to the arrow's tip. */
const REACH = 32;
const DISC = 16;
/** The arrow is rasterised for each angle that it takes. */
const ANGLES = 96;
const DOWN = FULL_TURN / 4;
/** World units above the ground: over the head of a person, and over a bush. */
const HEIGHT = { figure: 24, other: 9 };
/** A band above the world's. */
const UNDER_WINDOWS = -10;
/** Ground this near to the character is in view and loaded, so it shows the way to a place that is neither. */
const BEARING_DISTANCE = 2 * TILE_SIZE;
/** The disc keeps clear of the panels along the screen's sides and top. */
const CLEARANCE = { x: 60, y: 130 };

/** An icon in a disc, with an arrow. */
class Marker extends Widget {
  readonly #things: ThingPainter;
  #angle = DOWN;
  #tiles: number | undefined;

  constructor(
    { tree, pictures }: HudContext,
    private readonly model: QuestPointerModel,
  ) {
    super(tree, { w: 2 * REACH + 4, h: 2 * REACH + 4 });
    this.#things = new ThingPainter(this, pictures);
    this.own(model.onChange(() => this.invalidate()));
  }

  /** `tiles` is how far it is to walk. */
  stand(centre: Point, angle: number, tiles: number): void {
    const stepped = (Math.round((angle / FULL_TURN) * ANGLES) * FULL_TURN) / ANGLES;
    if (stepped !== this.#angle || tiles !== this.#tiles) this.invalidate();
    [this.#angle, this.#tiles] = [stepped, tiles];
    this.move({ x: centre.x - this.w / 2, y: centre.y - this.h / 2 });
  }

  override covers(x: number, y: number): boolean {
    return distance({ x, y }, { x: this.w / 2, y: this.h / 2 }) <= DISC + 4;
  }

  override tooltipAt(): Tip | undefined {
    const far = `${formatNumber(this.#tiles ?? 0)} tiles away`;
    return this.parent?.tooltip ?? (this.model.label ? `${this.model.label}, ${far}` : far);
  }

  override pointerDown({ button, mods }: ButtonInput): boolean {
    if (this.model.clickable) this.model.click(button, mods);
    return this.model.clickable;
  }

  override draw(painter: Painter): void {
    const middle = this.w / 2;
    const toward = (turn: number, reach: number): Point => ({
      x: middle + reach * Math.cos(this.#angle + turn),
      y: middle + reach * Math.sin(this.#angle + turn),
    });
    const disc = (radius: number): Rect => ({ x: middle - radius, y: middle - radius, w: 2 * radius, h: 2 * radius });
    const { x, y, w, h } = disc(DISC);
    painter.polygon([toward(0, REACH), toward(0.75, DISC), toward(-0.75, DISC)], {
      fill: Palette.gold,
      stroke: Palette.pitch,
    });
    painter.box(x, y, w, h, { radius: DISC, fill: Palette.darkWood, stroke: Palette.gold, width: 2 });
    if (this.model.icon) this.#things.paint(painter, this.model.icon, disc(DISC - 5), { fit: true });
    const behind = toward(FULL_TURN / 2, DISC + 8);
    if (this.#tiles) painter.text(`${this.#tiles}`, behind.x, behind.y, this.look("world.nick"), { x: 0.5, y: 0.5 });
  }
}

/** `ui/locptr`: stands over a quest's goal or, while that is out of view, at the screen's edge on the way to it. */
export class QuestPointer extends FullScreen {
  override readonly type = "Pointer";
  readonly #marker: Marker;

  constructor(
    private readonly context: HudContext,
    private readonly model: QuestPointerModel,
  ) {
    super(context.tree);
    this.band = UNDER_WINDOWS;
    this.#marker = this.addPart(new Marker(context, model));
    this.#marker.visible = false;
    this.listen("tick", () => {
      this.#marker.visible = this.#aim();
    });
  }

  override covers(): boolean {
    return false;
  }

  /** False where there is nothing to point at. */
  #aim(): boolean {
    const world = drawnWorld(this.context);
    const goal = world && this.model.position;
    if (!world || !goal) return false;
    const far = distance(goal, world.centre);
    const tiles = Math.round(far / TILE_SIZE);
    const middle = { x: this.w / 2, y: this.h / 2 };
    const bottom = (this.closest(GameScreen)?.barsTop ?? this.h) - REACH;
    const roomBy = (length: number): number => Math.max(1, length);
    const [across, up, down] = [middle.x - CLEARANCE.x, middle.y - CLEARANCE.y, bottom - middle.y];
    /** How many times further out than the clear room a point lies. */
    const excess = ({ x, y }: Point): number =>
      Math.max(Math.abs(x) / roomBy(across), -y / roomBy(up), y / roomBy(down));

    const over = world.project(
      goal,
      this.model.object?.appearance?.kind === "composite" ? HEIGHT.figure : HEIGHT.other,
    );
    if (over && excess(subtract({ x: over.x, y: over.y - REACH }, middle)) <= 1) {
      this.#marker.stand({ x: over.x, y: over.y - REACH }, DOWN, tiles);
      return true;
    }
    const share = BEARING_DISTANCE / Math.max(far, BEARING_DISTANCE);
    const ahead = { x: lerp(world.centre.x, goal.x, share), y: lerp(world.centre.y, goal.y, share) };
    const [from, to] = [world.project(world.centre), world.project(ahead)];
    const way = from && to && subtract(to, from);
    if (!way || !(excess(way) > 0)) return false;
    const atEdge = { x: middle.x + way.x / excess(way), y: middle.y + way.y / excess(way) };
    this.#marker.stand(atEdge, Math.atan2(way.y, way.x), tiles);
    return true;
  }
}
