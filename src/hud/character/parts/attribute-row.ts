import anvil from "@iconify-icons/game-icons/anvil.js";
import biceps from "@iconify-icons/game-icons/biceps.js";
import bow from "@iconify-icons/game-icons/bow-arrow.js";
import brain from "@iconify-icons/game-icons/brain.js";
import campfire from "@iconify-icons/game-icons/campfire.js";
import compass from "@iconify-icons/game-icons/compass.js";
import pot from "@iconify-icons/game-icons/cooking-pot.js";
import swords from "@iconify-icons/game-icons/crossed-swords.js";
import crown from "@iconify-icons/game-icons/crown.js";
import eyeball from "@iconify-icons/game-icons/eyeball.js";
import hand from "@iconify-icons/game-icons/hand.js";
import saw from "@iconify-icons/game-icons/hand-saw.js";
import heart from "@iconify-icons/game-icons/heart-organ.js";
import hood from "@iconify-icons/game-icons/hood.js";
import meditation from "@iconify-icons/game-icons/meditation.js";
import punch from "@iconify-icons/game-icons/punch.js";
import scroll from "@iconify-icons/game-icons/scroll-unfurled.js";
import needle from "@iconify-icons/game-icons/sewing-needle.js";
import sprint from "@iconify-icons/game-icons/sprint.js";
import block from "@iconify-icons/game-icons/stone-block.js";
import thirdEye from "@iconify-icons/game-icons/third-eye.js";
import wheat from "@iconify-icons/game-icons/wheat.js";
import { formatNumber } from "../../../base/format.ts";
import type { ABILITIES, ATTRIBUTES, CharacterModel } from "../../../game/models/character/character.ts";
import { faint, type Painter, Palette, type Tip, Widget } from "../../../ui/index.ts";
import { type Icon, paintIcon } from "../../screen/icons.ts";
import type { HudContext } from "../../server/view.ts";
import { Tips } from "../../tooltips/index.ts";
import { Flash } from "../../updates.ts";
import { COLUMN, Tone } from "./page.ts";

type AttributeName = (typeof ATTRIBUTES)[number] | (typeof ABILITIES)[number];

const LOOKS: Readonly<Record<AttributeName, readonly [title: string, icon: Icon]>> = {
  str: ["Strength", biceps],
  agi: ["Agility", sprint],
  int: ["Intelligence", brain],
  con: ["Constitution", heart],
  prc: ["Perception", eyeball],
  csm: ["Charisma", crown],
  dex: ["Dexterity", hand],
  wil: ["Will", meditation],
  psy: ["Psyche", thirdEye],
  unarmed: ["Unarmed Combat", punch],
  melee: ["Melee Combat", swords],
  ranged: ["Marksmanship", bow],
  explore: ["Exploration", compass],
  stealth: ["Stealth", hood],
  sewing: ["Sewing", needle],
  smithing: ["Smithing", anvil],
  masonry: ["Masonry", block],
  carpentry: ["Carpentry", saw],
  cooking: ["Cooking", pot],
  farming: ["Farming", wheat],
  survive: ["Survival", campfire],
  lore: ["Lore", scroll],
};

const MARGIN = 6;
const FLASH_SECONDS = 1.5;

interface AttributeRowOptions {
  readonly name: AttributeName;
  readonly height: number;
  readonly striped: boolean;
  readonly roomAtRight?: number;
}

/** An attribute or an ability with its value. Where gear or wounds have changed that, the base stands beside it. */
export class AttributeRow extends Widget {
  override readonly type: string = "Attr";
  readonly flash = new Flash(this, FLASH_SECONDS);
  readonly #tips: Tips;
  /** Levels that are about to be bought. */
  planned = 0;

  constructor(
    context: HudContext,
    private readonly sheet: CharacterModel,
    readonly options: AttributeRowOptions,
  ) {
    super(context.tree, { w: COLUMN - 4, h: options.height });
    this.#tips = new Tips(this, context);
    let shown = sheet.attribute(options.name);
    this.own(
      sheet.onChange(() => {
        if (shown !== sheet.attribute(options.name)) this.invalidate();
        shown = sheet.attribute(options.name);
      }),
    );
  }

  /** Such as `Strength 12`. */
  override get text(): string {
    return `${LOOKS[this.options.name][0]} ${this.#value}`;
  }

  get #value(): string {
    const attribute = this.sheet.attribute(this.options.name);
    return attribute ? formatNumber(attribute.effective + this.planned) : "–";
  }

  override tooltipAt(): Tip | undefined {
    const [title] = LOOKS[this.options.name];
    const attribute = this.sheet.attribute(this.options.name);
    if (!attribute) return undefined;
    const base = `Base: ${formatNumber(attribute.base)}`;
    return this.#tips.of(attribute.info, { title, notes: [base] }) ?? { markup: `$b{${title}}\n${base}` };
  }

  override draw(painter: Painter): void {
    const { name, striped, roomAtRight = 0 } = this.options;
    const { w, h, planned } = this;
    const [title, icon] = LOOKS[name];
    const { base = 0, effective = 0 } = this.sheet.attribute(name) ?? {};
    const look = this.look("list.row");
    if (striped) painter.surface(this.look("list.stripe"), 0, 0, w, h);
    if (this.flash.level > 0) painter.fill(0, 0, w, h, faint(Tone.better, 0.6 * this.flash.level));
    paintIcon(painter, icon, { x: MARGIN, y: 3, w: h - 6, h: h - 6 });
    painter.text(title, MARGIN + h, h >> 1, look, { x: 0, y: 0.5 });

    const changed = effective > base ? Tone.better : effective < base ? Tone.worse : look.color;
    const style = { font: { ...look.font, bold: true }, color: planned > 0 ? Tone.planned : changed };
    const value = painter.typesetter.line(this.#value, style);
    const left = w - MARGIN - roomAtRight - value.w;
    painter.block(value, left, (h - value.h) >> 1);
    if (effective === base) return;
    painter.text(
      formatNumber(base + planned),
      left - MARGIN,
      h >> 1,
      { ...look, color: Palette.faded },
      { x: 1, y: 0.5 },
    );
  }
}
