import type { Rect } from "../../base/geometry.ts";
import { LocalAction, type MenuAction, ServerAction } from "../../game/models/menus/actions.ts";
import {
  type Art,
  type ButtonInput,
  colorMarkup,
  dragAndDrop,
  type Painter,
  Palette,
  Picture,
  quoteMarkup,
  type Tip,
  Widget,
} from "../../ui/index.ts";
import { numberBlock, paintWedge, ThingPainter, Tips } from "../tooltips/index.ts";
import { paintMarks } from "../tooltips/marks.ts";
import type { TipContext } from "../tooltips/row-table.ts";

/** The side of an action's icon, and of the square round it. */
export const ICON = 32;
export const SQUARE = ICON + 2;

/** A wedge that runs with the game's clock is redrawn this often. */
const COOLDOWN_MILLISECONDS = 100;

/** What `drop` hooks are offered while an action is dragged. Addons see `kind` and `res`. */
interface DraggedAction {
  readonly kind: "pagina";
  readonly res: string | undefined;
  readonly action: MenuAction;
}

export function draggedAction(thing: unknown): MenuAction | undefined {
  const action = (thing as Partial<DraggedAction> | undefined)?.action;
  return action instanceof ServerAction || action instanceof LocalAction ? action : undefined;
}

interface ActionPress {
  clicked?(release: ButtonInput): void;
  dropped?(thing: DraggedAction, target: Widget | undefined): void;
}

/** The icons, the tooltips and the dragging of the actions that one widget shows. */
export class ActionFaces {
  readonly #things: ThingPainter;
  #tips: Tips | undefined;

  constructor(
    private readonly widget: Widget,
    private readonly context: TipContext,
  ) {
    this.#things = new ThingPainter(widget, context.pictures);
  }

  paint(painter: Painter, action: MenuAction, box: Rect): void {
    painter.within(box.x, box.y, box.w, box.h, () => {
      const inner = { x: 0, y: 0, w: box.w, h: box.h };
      if (action instanceof LocalAction) paintLocal(painter, action, inner);
      else this.#paintServed(painter, action, inner);
    });
  }

  /** `key` is the name of the key that works it. */
  tipOf(action: MenuAction, key?: string): Tip | undefined {
    const shortcut = key ? ` ${colorMarkup(Palette.faded, quoteMarkup(`(${key})`))}` : "";
    const title = `${quoteMarkup(action.name ?? "…")}${shortcut}`;
    if (action instanceof LocalAction) {
      const lines = [colorMarkup(Palette.gold, `$font[serif,15]{$b{${title}}}`), quoteMarkup(action.description ?? "")];
      return { markup: lines.join("\n").trimEnd() };
    }
    const { isOn } = action;
    const notes =
      isOn === undefined ? [] : [isOn ? colorMarkup(Palette.moss, "On") : colorMarkup(Palette.faded, "Off")];
    this.#tips ??= new Tips(this.widget, this.context);
    return this.#tips.of(action.info, { title, notes });
  }

  /** Follows a press on an action to a click, or to a drop on something else. */
  press(action: MenuAction, press: ButtonInput, { clicked, dropped }: ActionPress): void {
    const thing: DraggedAction = { kind: "pagina", res: action.resourceName, action };
    const ghost = () => new ActionIcon(this.context, action);
    dragAndDrop(this.widget, press, { thing, ghost, clicked, dropped: (target) => dropped?.(thing, target) });
  }

  #paintServed(painter: Painter, { thing, info, cooldown, isOn }: ServerAction, box: Rect): void {
    this.#things.paint(painter, thing, box, { fit: true });
    paintMarks(painter, box, info);
    if (cooldown) paintWedge(painter, box, cooldown);
    if (info.facts.expiry && cooldown !== 1) this.#things.redrawIn(COOLDOWN_MILLISECONDS);
    if (isOn !== undefined) {
      const lamp = isOn ? { colors: [Palette.white, Palette.moss, Palette.moss] } : Palette.iron;
      painter.box(1, box.h - 11, 10, 10, { radius: 5, fill: lamp, stroke: Palette.pitch });
    }
    if (info.number === undefined) return;
    const block = numberBlock(this.widget, info.number, info);
    painter.block(block, box.w - block.w - 2, box.h - block.h);
  }
}

/** A picture that is too large is scaled down, and a small one keeps its size. With none, the name's first letter shows. */
export function paintLocal(painter: Painter, { picture, name }: LocalAction, { w, h }: Rect): void {
  if (picture instanceof Picture) {
    const scale = Math.min(1, w / picture.w, h / picture.h);
    const [across, down] = [picture.w * scale, picture.h * scale];
    painter.picture(picture, (w - across) / 2, (h - down) / 2, across, down);
  } else if (picture) {
    painter.art(picture as Art, 3, 3, w - 6, h - 6);
  } else {
    const style = { font: { family: "serif", bold: true, size: h * 0.6 }, color: Palette.gold } as const;
    painter.text([...name][0]?.toUpperCase() ?? "", w / 2, h / 2, style, { x: 0.5, y: 0.5 });
  }
}

/** An action's icon by itself. */
export class ActionIcon extends Widget {
  readonly faces: ActionFaces;

  constructor(
    context: TipContext,
    readonly action: MenuAction,
    side = ICON,
  ) {
    super(context.tree, { w: side, h: side });
    this.faces = new ActionFaces(this, context);
  }

  override draw(painter: Painter): void {
    this.faces.paint(painter, this.action, { x: 0, y: 0, w: this.w, h: this.h });
  }
}
