import type { Size } from "../../base/geometry.ts";
import type { BuffModel } from "../../game/models/menus/buff.ts";
import { Mirror, type Tip, Widget } from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import { BUFF_SIZE } from "../status/buffs.ts";
import { Tips } from "../tooltips/index.ts";

const GAP = 2;
const IN_A_ROW = 5;
/** A fighter has four openings, a stance and a few effects. */
const MAX_SHOWN = 15;

/** One of the fight's buffs, shown again where it is wanted. */
class BuffMark extends Mirror {
  override readonly type = "BuffMark";
  readonly #tips: Tips;

  constructor(
    context: HudContext,
    private readonly buff: BuffModel,
    size: Size,
  ) {
    super(context.tree, size);
    this.source = context.tree.byServerId(buff.id);
    this.#tips = new Tips(this, context);
  }

  override get resourceName(): string | undefined {
    return this.buff.resourceName;
  }

  override tooltipAt(): Tip | undefined {
    return this.#tips.of(this.buff.info);
  }
}

/** Buffs in rows of five. The server's widget for each lies unseen in the list of opponents. */
export class BuffMarks extends Widget {
  readonly #markSize: Size;
  #shown: readonly BuffModel[] = [];

  constructor(
    private readonly context: HudContext,
    scale: number,
    private readonly from: "left" | "right" = "left",
  ) {
    const size = { w: Math.round(BUFF_SIZE.w * scale), h: Math.round(BUFF_SIZE.h * scale) };
    super(context.tree, { w: IN_A_ROW * (size.w + GAP) - GAP, h: size.h });
    this.#markSize = size;
  }

  show(all: readonly BuffModel[]): void {
    const buffs = all.slice(0, MAX_SHOWN);
    if (buffs.length === this.#shown.length && buffs.every((buff, index) => buff === this.#shown[index])) return;
    this.#shown = buffs;
    const size = this.#markSize;
    for (const mark of this.children) mark.dispose();
    for (const [index, buff] of buffs.entries()) {
      const column = this.from === "left" ? index % IN_A_ROW : IN_A_ROW - 1 - (index % IN_A_ROW);
      const at = { x: column * (size.w + GAP), y: Math.floor(index / IN_A_ROW) * (size.h + GAP) };
      this.add(new BuffMark(this.context, buff, size), at);
    }
    this.resize({ w: this.w, h: Math.max(size.h, this.extentOfChildren().h) });
  }
}
