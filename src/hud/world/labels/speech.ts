import { type Painter, Palette, type TextBlock, type Tree, Widget } from "../../../ui/index.ts";

const WRAP_WIDTH = 220;
const TAIL = 7;
/** A bubble shows the start of a longer speech. The chat has all of it. */
const MAX_CHARACTERS = 300;

export class SpeechBubble extends Widget {
  override readonly site = "world.speech";
  override passThrough = true;
  readonly #block: TextBlock;

  constructor(
    tree: Tree,
    private readonly words: string,
  ) {
    super(tree);
    const look = this.look();
    const { left, top, right, bottom } = look.padding;
    this.#block = tree.toolkit.text.layout(words.slice(0, MAX_CHARACTERS), look, { width: WRAP_WIDTH, centred: true });
    this.setSize({ w: this.#block.w + left + right, h: this.#block.h + top + bottom + TAIL });
  }

  override get text(): string {
    return this.words;
  }

  override draw(painter: Painter): void {
    const look = this.look();
    const middle = this.w >> 1;
    const foot = this.h - TAIL - 2;
    painter.surface(look, 0, 0, this.w, this.h - TAIL);
    const tail = [
      { x: middle - 5, y: foot },
      { x: middle + 5, y: foot },
      { x: middle, y: this.h - 1 },
    ];
    painter.polygon(tail, { fill: Palette.oldParchment });
    painter.block(this.#block, look.padding.left, look.padding.top);
  }
}
