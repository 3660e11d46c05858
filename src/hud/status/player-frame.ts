import type { GameScreenModel } from "../../game/models/game-screen.ts";
import { mix, type Painter, Palette, Panel } from "../../ui/index.ts";
import { FACE_CAMERA, Portrait } from "../entry/portrait.ts";
import type { HudContext } from "../server/view.ts";

const FACE = { x: 6, y: 6, w: 74, h: 74 };
const NAME_HEIGHT = 17;
const BACKDROP = { colors: [mix(Palette.frost, Palette.darkIron, 0.7), Palette.pitch], direction: "outward" } as const;

/** The player's portrait, over the character's name. */
export class PlayerFrame extends Panel {
  readonly #name: string;

  constructor(context: HudContext, { character, playerId }: GameScreenModel) {
    super(context.tree, { w: FACE.w + 2 * FACE.x, h: FACE.h + 2 * FACE.y + NAME_HEIGHT });
    this.#name = character;
    this.tooltip = character || undefined;
    this.addPart(new Portrait(context, FACE, FACE_CAMERA), FACE).follow(playerId);
  }

  override get text(): string {
    return this.#name;
  }

  override draw(painter: Painter): void {
    super.draw(painter);
    painter.box(FACE.x - 1, FACE.y - 1, FACE.w + 2, FACE.h + 2, { fill: BACKDROP, stroke: Palette.pitch, radius: 2 });
    const look = this.look("heading");
    const name = painter.typesetter.line(this.#name, { ...look, font: { ...look.font, size: 13 } });
    painter.within(FACE.x, FACE.y + FACE.h, FACE.w, NAME_HEIGHT + 2, () =>
      painter.block(name, Math.max(0, (FACE.w - name.w) >> 1), (NAME_HEIGHT + 3 - name.h) >> 1),
    );
  }
}
