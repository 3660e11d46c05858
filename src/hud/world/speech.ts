import type { Point } from "../../base/geometry.ts";
import { Change, type GameObject } from "../../game/world/game-object.ts";
import type { World } from "../../game/world/world.ts";
import { type Painter, Palette, type TextBlock, type Tree, Widget } from "../../ui/index.ts";

const WRAP_WIDTH = 220;
const TAIL = 7;
/** A bubble shows the start of a longer speech. The chat has all of it. */
const MAX_CHARACTERS = 300;

class SpeechBubble extends Widget {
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

/** The speech bubbles over the objects that are talking. */
export class SpeechLayer extends Widget {
  override passThrough = true;
  readonly #bubbles = new Map<GameObject, SpeechBubble>();

  watch(world: World): void {
    const { objects } = world;
    for (const object of objects) this.#update(object);
    this.own(objects.onAdd((object) => this.#update(object)));
    this.own(objects.onChange(({ object, changes }) => changes & Change.speech && this.#update(object)));
    this.own(objects.onRemove((object) => this.#forget(object)));
  }

  follow(project: (position: Point, height: number) => Point | undefined): void {
    for (const [object, bubble] of this.#bubbles) {
      const mouth = project(object.position, object.speech?.height ?? 0);
      bubble.visible = mouth !== undefined;
      if (mouth) bubble.move({ x: mouth.x - bubble.w / 2, y: mouth.y - bubble.h });
    }
  }

  #update(object: GameObject): void {
    this.#forget(object);
    if (!object.speech) return;
    const bubble = new SpeechBubble(this.tree, object.speech.text);
    bubble.visible = false;
    this.#bubbles.set(object, this.add(bubble));
  }

  #forget(object: GameObject): void {
    this.#bubbles.get(object)?.dispose();
    this.#bubbles.delete(object);
  }
}
