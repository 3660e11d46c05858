import type { SocialAction } from "../../../game/models/social/channel-models.ts";
import { type KinEntry, type KinModel, noteOf } from "../../../game/models/social/kin.ts";
import {
  MouseButton,
  type Painter,
  Palette,
  type RowContext,
  SearchList,
  type Tree,
  Widget,
} from "../../../ui/index.ts";
import { oncePerFrame } from "../../updates.ts";
import { groupInk, openActions, PANEL_WIDTH } from "../controls.ts";

const LIST_HEIGHT = 160;

/** Someone's name in the colour of their group, after a lamp that is lit while they are online. */
export class PersonRow extends Widget {
  constructor(
    { tree, size }: RowContext,
    private readonly label: string,
    private readonly group: number,
    private readonly kin?: KinEntry,
  ) {
    super(tree, size);
    this.tooltip = (kin && noteOf(kin)) || undefined;
  }

  override get text(): string {
    return this.label;
  }

  override draw(painter: Painter): void {
    const status = this.kin?.status;
    const middle = this.h >> 1;
    const lamp = status === "online" ? { fill: Palette.moss, stroke: Palette.pitch } : { stroke: Palette.faded };
    if (status === "online" || status === "offline") painter.box(6, middle - 4, 9, 9, { radius: 5, ...lamp });
    painter.text(this.label, 22, middle, { ...this.look("list.row"), color: groupInk(this.group) }, { x: 0, y: 0.5 });
  }
}

/** What can be done about someone. */
export function actionsFor(model: KinModel, { id, status, seen }: KinEntry): SocialAction[] {
  const asking = (label: string, message: string): SocialAction => ({ label, run: () => model.send(message, id) });
  return [
    ...(status === "remembered" ? [] : [asking("Chat", "chat")]),
    ...(status === "online" ? [asking("Invite", "inv")] : []),
    ...(seen ? [asking("Describe", "desc")] : []),
    { label: status === "remembered" ? "Forget" : "End kinship", run: () => model.remove(id) },
  ];
}

export class KinList extends SearchList<KinEntry> {
  override readonly type = "BuddyList";

  constructor(
    tree: Tree,
    private readonly model: KinModel,
  ) {
    super(tree, {
      size: { w: PANEL_WIDTH, h: LIST_HEIGHT },
      textOf: ({ name }) => name,
      row: (kin, context) => new PersonRow(context, kin.name, kin.group, kin),
    });
    this.onChange((kin) => model.select(kin?.id));
    this.onRowPress(({ item, button }) => button === MouseButton.right && openActions(this, actionsFor(model, item)));
    this.onActivate(({ item }) => item.status !== "remembered" && model.send("chat", item.id));
    const reload = oncePerFrame(this, () => this.reload());
    this.own(model.onChange(reload));
    this.own(model.onDetails(reload));
    this.reload();
  }

  reload(): void {
    const { entries, details } = this.model;
    this.items = entries;
    this.value = details && this.model.get(details.id);
  }

  override drawOver(painter: Painter): void {
    super.drawOver(painter);
    if (this.items.length > 0) return;
    const style = { ...this.look("list.row"), color: Palette.faded };
    painter.text("You have no kin yet", this.w >> 1, this.h >> 1, style, { x: 0.5, y: 0.5 });
  }
}
