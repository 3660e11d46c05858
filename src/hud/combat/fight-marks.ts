import type { Cooldown } from "../../game/models/combat/cooldown.ts";
import type { Move, OpponentsModel, Relation } from "../../game/models/combat/opponents.ts";
import { faint, type Painter, Palette, type Tree, Widget } from "../../ui/index.ts";
import type { DrawnWorld } from "../character/parts/drawn-world.ts";
import type { HudContext } from "../server/view.ts";
import { Flash } from "../updates.ts";
import { MoveSlot } from "./move-slot.ts";

/** World units above the ground. */
export const HEAD_HEIGHT = 20;
/** A wedge is rasterised for each step that it takes. */
const DIAL_STEPS = 72;
const FLASH_SECONDS = 0.8;
/** Those that the fight has put first. More would only be clutter. */
const MAX_ARROWS = 30;

/** The time until the character can make its next move. */
export class CooldownDial extends Widget {
  override passThrough = true;
  #share = 0;
  #figure = "";

  constructor(tree: Tree) {
    super(tree, { w: 48, h: 48 });
  }

  override get text(): string {
    return this.#figure;
  }

  show(cooldown: Cooldown | undefined): void {
    const share = Math.ceil((cooldown?.shareLeft ?? 0) * DIAL_STEPS) / DIAL_STEPS;
    const figure = share > 0 ? cooldown!.secondsLeft.toFixed(1) : "";
    if (share !== this.#share || figure !== this.#figure) this.invalidate();
    [this.#share, this.#figure] = [share, figure];
  }

  override draw(painter: Painter): void {
    const { w, h } = this;
    const middle = { x: w / 2, y: h / 2 };
    const stroke = this.#share > 0 ? Palette.bronze : Palette.moss;
    painter.box(0, 0, w, h, { radius: w / 2, fill: faint(Palette.pitch, 0.45), stroke, width: 2 });
    painter.pie(middle, w / 2 - 3, this.#share, { fill: faint(Palette.ember, 0.85) });
    painter.text(this.#figure, middle.x, middle.y, this.look("world.nick"), { x: 0.5, y: 0.5 });
  }
}

/** The move that one side made last. It lights up as that is made. */
export class LastMove extends MoveSlot {
  readonly #flash = new Flash(this, FLASH_SECONDS);
  #move: Move | undefined;

  showMove(move: Move | undefined): void {
    const isFresh = move && move !== this.#move && this.tree.toolkit.clock.now() - move.at < FLASH_SECONDS * 1000;
    if (isFresh) this.#flash.start();
    this.#move = move;
    this.visible = move !== undefined;
    this.show({ thing: move?.thing });
  }

  override drawOver(painter: Painter): void {
    if (this.#flash.level > 0) painter.fill(0, 0, this.w, this.h, faint(Palette.paleGold, 0.7 * this.#flash.level));
  }
}

/** Stands over an opponent: large over the target, and pale over one that has offered peace. */
class FighterArrow extends Widget {
  override readonly type = "FighterMark";
  override passThrough = true;
  #color = Palette.ember;

  show(isTarget: boolean, { peace }: Relation): void {
    const color = peace.theirs ? Palette.parchment : isTarget ? Palette.ember : Palette.blood;
    if (color !== this.#color) this.invalidate();
    this.#color = color;
    this.resize(isTarget ? { w: 22, h: 22 } : { w: 13, h: 13 });
  }

  override draw(painter: Painter): void {
    const { w, h } = this;
    const outline = `M1 1L${w / 2} ${h / 3}L${w - 1} 1L${w / 2} ${h - 1}Z`;
    painter.path(outline, { x: 0, y: 0, w, h }, { fill: this.#color, stroke: Palette.pitch });
  }
}

/** Keeps an arrow over each opponent that is in view. */
export class FighterArrows {
  readonly #arrows: FighterArrow[] = [];

  constructor(
    private readonly context: HudContext,
    private readonly parent: Widget,
  ) {}

  follow(fight: OpponentsModel | undefined, world: DrawnWorld | undefined): void {
    const { tree, game } = this.context;
    let count = 0;
    for (const relation of fight?.relations.slice(0, MAX_ARROWS) ?? []) {
      const object = game.world.objects.get(relation.objectId);
      const head = object && world?.project(object.position, HEAD_HEIGHT);
      if (!head) continue;
      this.#arrows[count] ??= this.parent.add(new FighterArrow(tree));
      const arrow = this.#arrows[count++]!;
      const { x, y } = this.parent.fromRoot(head);
      arrow.show(relation === fight?.current, relation);
      arrow.move({ x: x - arrow.w / 2, y: y - arrow.h });
    }
    for (const arrow of this.#arrows.splice(count)) arrow.dispose();
  }
}
