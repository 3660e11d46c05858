import { Emitter } from "../../base/emitter.ts";
import type { Notice } from "../../game/models/notices.ts";
import { Column, Label, mix, Palette, type Tree } from "../../ui/index.ts";

const SHOWN_MILLISECONDS = 8000;
/** Older notices give way to new ones. The chat's System tab keeps them. */
const MAX_SHOWN = 3;
const MAX_CHARACTERS = 400;
const WIDTH = 560;

export const ERROR_COLOR = mix(Palette.ember, Palette.parchment, 0.3);

/** The server's notices, shown for a while. */
export class NoticeBoard extends Column {
  override passThrough = true;
  readonly #posted = this.own(new Emitter<Notice>());
  readonly onPost = this.#posted.event;

  constructor(tree: Tree) {
    super(tree, { gap: 3, align: "center" });
  }

  post(notice: Notice): void {
    const color = notice.color ?? (notice.isError ? ERROR_COLOR : Palette.parchment);
    const style = { site: "tooltip", font: { size: 14 }, width: WIDTH, centred: true, color } as const;
    const label = this.add(new Label(this.tree, notice.text.slice(0, MAX_CHARACTERS), style));
    label.own(this.tree.toolkit.clock.after(SHOWN_MILLISECONDS, () => label.dispose()));
    if (this.children.length > MAX_SHOWN) this.children[0]!.dispose();
    this.#posted.emit(notice);
  }
}
