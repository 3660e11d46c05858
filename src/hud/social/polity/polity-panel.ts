import { KinModel, STRANGER } from "../../../game/models/social/kin.ts";
import { type PolityMember, PolityModel } from "../../../game/models/social/polity.ts";
import type { ServerModel } from "../../../game/server/model.ts";
import { FloatCoord } from "../../../protocol/values/index.ts";
import { Button, Label, placeChild, SearchList, type Widget, Window } from "../../../ui/index.ts";
import { type HudContext, viewOf, type WidgetType } from "../../server/view.ts";
import { oncePerFrame } from "../../updates.ts";
import { AuthorityMeter, GroupSelector, PANEL_WIDTH } from "../controls.ts";
import { PersonRow } from "../kin/kin-list.ts";
import { Snug } from "../kin/kin-window.ts";

const LIST_HEIGHT = 140;
const GAP = 5;

type PolityType = "Village" | "Realm" | "Generic";

class MemberList extends SearchList<PolityMember> {
  override readonly type = "MemberList";
}

/** A polity's authority, groups and members, over whatever the server shows of the one that is selected. */
export class PolityPanel extends Snug {
  readonly #members: MemberList;
  readonly #groups: GroupSelector | undefined;
  readonly #reload = oncePerFrame(this, () => this.#list());
  #bottom = 0;
  #blessings: Window | undefined;

  constructor(
    { tree }: HudContext,
    override readonly type: PolityType,
    readonly model: PolityModel,
  ) {
    super(tree);
    const meter = this.#stack(new AuthorityMeter(tree, PANEL_WIDTH, () => model.authority));
    const walls = type === "Realm" ? this.#stack(new Label(tree, "Thingwalls: 0")) : undefined;
    if (walls) this.#stack(new Button(tree, "Realm Blessings", { width: PANEL_WIDTH })).onPress(() => this.#toggle());
    if (type !== "Generic") {
      this.#stack(new Label(tree, "Groups"));
      this.#groups = this.#stack(new GroupSelector(tree));
    }
    this.#stack(new Label(tree, "Members"));
    this.#members = this.#stack(
      new MemberList(tree, {
        size: { w: PANEL_WIDTH, h: LIST_HEIGHT },
        textOf: (member) => this.#nameOf(member),
        row: (member, context) => new PersonRow(context, this.#nameOf(member), member.group ?? 0, this.#kinOf(member)),
      }),
    );
    this.#members.onChange((member) => {
      if (this.#groups) this.#groups.value = undefined;
      model.select(member);
    });
    this.#groups?.onChange((group) => {
      this.#members.value = undefined;
      if (group !== undefined) model.selectGroup(group);
    });
    this.own(
      model.onChange((what) => {
        if (what === "members") this.#reload();
        else meter.refresh();
        if (walls) walls.text = `Thingwalls: ${model.thingwalls}`;
      }),
    );
  }

  get title(): string {
    return this.type === "Generic" ? "Polity" : this.type;
  }

  /** Shows names afresh. */
  refresh(): void {
    this.#reload();
  }

  /** `m` is under the members, and a realm's `act` is in a window of its own. */
  place(child: Widget, { placement }: ServerModel): void {
    const [slot] = placement.values;
    if (slot === "m") this.add(child, { x: 0, y: this.#bottom });
    else if (slot === "act") this.#holdBlessings(child);
    else placeChild(this, child, placement.values);
  }

  #stack<T extends Widget>(child: T): T {
    this.add(child, { x: 0, y: this.#bottom });
    this.#bottom += child.h + GAP;
    return child;
  }

  #kinOf({ kinId }: PolityMember) {
    return kinId === null ? undefined : this.model.context.models.newest(KinModel)?.get(kinId);
  }

  #nameOf(member: PolityMember): string {
    return member.kinId === null ? "You" : (this.#kinOf(member)?.name ?? STRANGER);
  }

  #list(): void {
    const list = this.#members;
    const chosen = list.value?.kinId;
    const named = this.model.members.map((member) => ({ member, name: this.#nameOf(member) }));
    const members = named.sort((a, b) => a.name.localeCompare(b.name)).map(({ member }) => member);
    list.items = members;
    list.value = members.find(({ kinId }) => kinId === chosen);
    list.rebuild();
  }

  #holdBlessings(child: Widget): void {
    const window = new Window(this.tree, { title: "Realm Blessings" });
    this.#blessings = window;
    window.visible = false;
    window.add(child);
    window.pack();
    window.onClose(() => this.#toggle(window));
    child.own(window);
    placeChild(this.closest(Window)?.parent ?? this.tree.root, window, [new FloatCoord(0.5, 0.4)]);
  }

  #toggle(window = this.#blessings): void {
    if (!window || window.disposed) return;
    window.visible = !window.visible;
    window.raise();
  }
}

export function polityType(type: PolityType): WidgetType {
  return viewOf(PolityModel, (context, model) => {
    const widget = new PolityPanel(context, type, model);
    return { widget, arranges: true, place: (child, childModel) => widget.place(child, childModel) };
  });
}
