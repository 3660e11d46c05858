import checkMark from "@iconify-icons/game-icons/check-mark.js";
import village from "@iconify-icons/game-icons/village.js";
import { packColor, type Rgba } from "../../../base/color.ts";
import { type Painter, type TextBlock, type Tree, Widget } from "../../../ui/index.ts";
import { paintIcon } from "../../screen/icons.ts";

/** A name is at most 32 characters where the player can choose it. */
const MAX_CHARACTERS = 64;
const ICON_SIDE = 14;
/** Room for the halo round the letters. */
const MARGIN = 2;
const ICONS = { village, marked: checkMark } as const;

export interface Caption {
  readonly text: string;
  readonly color: Rgba;
  readonly icon?: keyof typeof ICONS | undefined;
}

/** A line over a thing in the world: a name, or a number. */
export class Tag extends Widget {
  override readonly site = "world.nick";
  override passThrough = true;
  #caption: Caption | undefined;
  #block: TextBlock | undefined;

  constructor(
    tree: Tree,
    private readonly fontScale = 1,
  ) {
    super(tree);
  }

  override get text(): string {
    return this.#caption?.text ?? "";
  }

  show(caption: Caption): void {
    const { text, color, icon } = caption;
    const shown = this.#caption;
    if (shown?.text === text && shown.icon === icon && packColor(shown.color) === packColor(color)) return;
    const look = this.look();
    const font = { ...look.font, size: Math.round(look.font.size * this.fontScale) };
    this.#caption = caption;
    this.#block = this.tree.toolkit.text.line(text.slice(0, MAX_CHARACTERS), { ...look, font, color });
    this.resize({ w: this.#block.w + (icon ? ICON_SIDE + MARGIN : 0) + 2 * MARGIN, h: this.#block.h + 2 * MARGIN });
    this.invalidate();
  }

  override draw(painter: Painter): void {
    if (this.#block) painter.block(this.#block, MARGIN, MARGIN);
    const icon = this.#caption?.icon;
    const box = { x: this.w - ICON_SIDE - MARGIN, y: (this.h - ICON_SIDE) >> 1, w: ICON_SIDE, h: ICON_SIDE };
    if (icon) paintIcon(painter, ICONS[icon], box);
  }
}
