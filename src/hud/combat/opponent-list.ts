import { clamp } from "../../base/geometry.ts";
import type { OpponentsModel, Relation } from "../../game/models/combat/opponents.ts";
import {
  Button,
  type ButtonInput,
  Column,
  Label,
  MouseButton,
  type Painter,
  Palette,
  type WheelInput,
  Widget,
} from "../../ui/index.ts";
import { Tone } from "../character/parts/page.ts";
import { FACE_CAMERA, Portrait } from "../entry/portrait.ts";
import type { HudContext } from "../server/view.ts";
import { keepUpToDate } from "../updates.ts";
import { BuffMarks } from "./buff-marks.ts";
import { PeaceButton } from "./peace-button.ts";

const WIDTH = 232;
const PADDING = 7;
const FACE = 58;
const BUFF_SCALE = 0.72;
/** The wheel brings the others into view. */
const MAX_CARDS = 5;

/** One opponent. A click beside its controls makes it the target. */
class OpponentCard extends Widget {
  override readonly type = "Relbox";
  override readonly site = "panel";
  override solid = true;
  readonly #peace: PeaceButton;
  readonly #initiative: Label;
  readonly #buffs: BuffMarks;

  constructor(
    context: HudContext,
    private readonly model: OpponentsModel,
    readonly relation: Relation,
  ) {
    const { tree } = context;
    super(tree, { w: WIDTH, h: FACE + 2 * PADDING });
    const portrait = new Portrait(context, { w: FACE, h: FACE }, FACE_CAMERA);
    this.addPart(portrait, { x: WIDTH - PADDING - FACE, y: PADDING }).follow(relation.objectId);
    portrait.background = Palette.pitch;
    portrait.frame = Palette.bronze;
    portrait.listen("down", ({ button }) => {
      model.click(relation, button);
      return true;
    });
    this.#peace = new PeaceButton(tree, (button) => model.give(relation, button));
    this.addPart(this.#peace, { x: PADDING, y: PADDING });
    const pursue = this.addPart(new Button(tree, "Pursue", { width: 58 }), {
      x: PADDING + this.#peace.w + 3,
      y: PADDING,
    });
    pursue.onPress(() => model.pursue(relation));
    this.#initiative = new Label(tree, "", { font: { bold: true, size: 12 }, color: Tone.planned });
    this.addPart(this.#initiative, { x: pursue.x + pursue.w + 6, y: PADDING + 4 });
    this.#initiative.tooltip = "Initiative: yours, and theirs";
    this.#buffs = this.addPart(new BuffMarks(context, BUFF_SCALE), { x: PADDING, y: PADDING + pursue.h + 3 });
  }

  refresh(): void {
    const { model, relation } = this;
    this.#peace.show(relation.peace);
    this.#initiative.text = `${relation.initiative.mine} : ${relation.initiative.theirs}`;
    this.#buffs.show([...model.buffsOn(relation), ...model.buffsOn(relation, "relbuff")]);
    this.resize({ w: WIDTH, h: this.#buffs.y + this.#buffs.h + PADDING });
    this.invalidate();
  }

  override pointerDown({ button }: ButtonInput): boolean {
    if (button === MouseButton.left && this.model.current !== this.relation) this.model.target(this.relation);
    return true;
  }

  override draw(painter: Painter): void {
    painter.surface(this.look(), 0, 0, this.w, this.h);
    if (this.model.current !== this.relation) return;
    painter.box(0, 0, this.w, this.h, { stroke: Palette.ember, width: 2, radius: 4 });
  }
}

class KeptBuffs extends Widget {
  override readonly type = "Bufflist";
}

/** `frv`: a card for each opponent, with the target's first. It has no size out of a fight. */
export class OpponentList extends Column {
  override readonly type = "Fightview";
  readonly #kept = new KeptBuffs(this.tree);
  #cards: readonly OpponentCard[] = [];
  #others: Label | undefined;
  /** How many of those after the first are scrolled away. */
  #skipped = 0;

  constructor(
    private readonly context: HudContext,
    private readonly model: OpponentsModel,
  ) {
    super(context.tree, { gap: 3, align: "end" });
    this.#kept.visible = false;
    this.add(this.#kept);
    keepUpToDate(this, [model.onChange], () => this.#refresh());
  }

  /** Takes the server's widget for a buff, which the cards and the fight's display show copies of. */
  keep(buff: Widget): void {
    this.#kept.add(buff);
  }

  override wheel({ notches }: WheelInput): boolean {
    this.#skipped += Math.sign(notches);
    this.#refresh();
    return true;
  }

  #refresh(): void {
    const { context, model } = this;
    const { relations, current } = model;
    const [first, ...rest] = current ? [current, ...relations.filter((other) => other !== current)] : relations;
    const unseen = Math.max(0, relations.length - MAX_CARDS);
    this.#skipped = clamp(this.#skipped, 0, unseen);
    const shown = first ? [first, ...rest.slice(this.#skipped, this.#skipped + MAX_CARDS - 1)] : [];
    for (const card of this.#cards) if (!shown.includes(card.relation)) card.dispose();
    const isReordered = shown.some((relation, index) => relation !== this.#cards[index]?.relation);
    this.#cards = shown.map((relation) => {
      const known = this.#cards.find((card) => card.relation === relation);
      const card = known ?? this.add(new OpponentCard(context, model, relation));
      card.refresh();
      if (isReordered) card.raise();
      return card;
    });
    const others = unseen > 0 ? `and ${unseen} more` : undefined;
    if (!isReordered && others === this.#others?.text) return;
    this.#others?.dispose();
    this.#others = others ? this.add(new Label(this.tree, others, { site: "world.nick" })) : undefined;
  }
}
