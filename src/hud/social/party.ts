import crown from "@iconify-icons/game-icons/crown.js";
import { KinModel } from "../../game/models/social/kin.ts";
import { PartyModel } from "../../game/models/social/party.ts";
import { servedAttributesOf } from "../../game/world/served-attributes.ts";
import { Button, type ButtonInput, faint, type Painter, Palette, Widget } from "../../ui/index.ts";
import { FACE_CAMERA, Portrait } from "../entry/portrait.ts";
import { paintIcon } from "../screen/icons.ts";
import { type HudContext, viewOf } from "../server/view.ts";

const SIDE = 44;
const GAP = 3;
const RIM = 3;
const COLUMNS = 2;
/** More would run off the screen. The map and the API have them all. */
const MAX_SHOWN = 16;

/** A member's portrait, in a frame of their colour. */
class MemberView extends Widget {
  override readonly type = "MemberView";
  override solid = true;

  constructor(
    context: HudContext,
    private readonly party: PartyModel,
    private readonly id: number,
  ) {
    super(context.tree, { w: SIDE, h: SIDE });
    const portrait = new Portrait(context, { w: SIDE - 2 * RIM, h: SIDE - 2 * RIM }, FACE_CAMERA);
    portrait.follow(id);
    this.addPart(portrait, { x: RIM, y: RIM });
  }

  override tooltipAt(): string {
    const { world, resources, models } = this.party.context;
    const object = world.objects.get(this.id);
    const { kinId, label } = object ? servedAttributesOf(object, resources) : {};
    const name = label?.text ?? (kinId === undefined ? undefined : models.newest(KinModel)?.get(kinId)?.name);
    return `${name ?? "A member of the party"}${this.#leads ? ", who leads it" : ""}${object ? "" : " (out of sight)"}`;
  }

  override pointerDown({ button }: ButtonInput): boolean {
    this.party.click(this.id, button);
    return true;
  }

  override draw(painter: Painter): void {
    painter.box(0, 0, SIDE, SIDE, { radius: 4, fill: faint(Palette.soot, 0.85), stroke: Palette.pitch });
  }

  override drawOver(painter: Painter): void {
    const stroke = this.party.get(this.id)?.color ?? Palette.bronze;
    painter.box(1, 1, SIDE - 2, SIDE - 2, { radius: 3, stroke, width: 2 });
    if (this.#leads) paintIcon(painter, crown, { x: RIM, y: RIM - 1, w: 14, h: 14 });
  }

  get #leads(): boolean {
    return this.party.leader?.id === this.id;
  }
}

/** `pv`: the others in the party, over a button to leave it. Alone, it has no size. */
class PartyView extends Widget {
  override readonly type = "Partyview";
  readonly #views = new Map<number, MemberView>();
  #leave: Button | undefined;

  constructor(
    private readonly context: HudContext,
    private readonly party: PartyModel,
  ) {
    super(context.tree);
    this.own(party.onChange((what) => what === "members" && this.#arrange()));
  }

  #arrange(): void {
    const { party } = this;
    const others = party.members.filter(({ id }) => id !== party.playerId).slice(0, MAX_SHOWN);
    for (const [id, view] of this.#views) {
      if (others.some((member) => member.id === id)) continue;
      this.#views.delete(id);
      view.dispose();
    }
    for (const [index, { id }] of others.entries()) {
      const view = this.#views.get(id) ?? this.add(new MemberView(this.context, party, id));
      this.#views.set(id, view);
      view.move({ x: (index % COLUMNS) * (SIDE + GAP), y: Math.floor(index / COLUMNS) * (SIDE + GAP) });
    }
    if (!this.#leave && others.length > 0) {
      this.#leave = this.add(new Button(this.tree, "Leave", { width: COLUMNS * (SIDE + GAP) - GAP }));
      this.#leave.tooltip = "Leave the party";
      this.#leave.onPress(() => party.leave());
    }
    if (this.#leave) {
      this.#leave.visible = others.length > 0;
      this.#leave.move({ x: 0, y: Math.ceil(others.length / COLUMNS) * (SIDE + GAP) });
    }
    this.pack();
    this.invalidate();
  }
}

export const PARTY = viewOf(PartyModel, (context, model) => ({ widget: new PartyView(context, model) }));
