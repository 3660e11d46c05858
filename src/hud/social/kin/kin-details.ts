import { every } from "../../../base/clock.ts";
import { type KinEntry, type KinModel, noteOf } from "../../../game/models/social/kin.ts";
import { Button, Column, faint, Label, Palette, TextEntry } from "../../../ui/index.ts";
import { FACE_CAMERA, Portrait } from "../../entry/portrait.ts";
import type { HudContext } from "../../server/view.ts";
import { GroupSelector, groupInk } from "../controls.ts";
import { actionsFor } from "./kin-list.ts";

const WIDTH = 190;
const PORTRAIT_SIZE = { w: 96, h: 96 };
const CLOCK_MILLISECONDS = 10_000;

/** In seconds, longest first. */
const UNITS = [
  ["week", 604_800],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function ago(seconds: number): string {
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / unit[1]), unit[0]) : "a moment ago";
}

/** The one who is selected: their portrait, name, group and note, and what can be done about them. */
export class KinDetails extends Column {
  override readonly type = "BuddyInfo";
  readonly #portrait: Portrait;
  readonly #name: TextEntry;
  readonly #note: TextEntry;
  readonly #group: GroupSelector;
  readonly #seen: Label;
  readonly #actions: Column;
  #shown: KinEntry | undefined;

  constructor(
    context: HudContext,
    private readonly model: KinModel,
    readonly kinId: number,
  ) {
    const { tree } = context;
    super(tree, { gap: 7, align: "center", width: WIDTH });
    this.#portrait = this.add(new Portrait(context, PORTRAIT_SIZE, FACE_CAMERA));
    this.#portrait.background = faint(Palette.pitch, 0.6);
    this.#name = this.add(new TextEntry(tree, { width: WIDTH }));
    this.#group = this.add(new GroupSelector(tree));
    this.#note = this.add(new TextEntry(tree, { width: WIDTH, placeholder: "A note about them" }));
    this.#seen = this.add(new Label(tree, "", { color: Palette.oldParchment }));
    this.#actions = this.add(new Column(tree, { gap: 4 }));
    this.#name.tooltip = "What you call them. Enter saves it";
    this.#note.tooltip = "Enter saves it";
    this.#name.onSubmit((name) => name.trim() !== "" && model.rename(kinId, name.trim()));
    this.#note.onSubmit((note) => model.writeNote(kinId, note.trim()));
    this.#group.onChange((group) => group !== undefined && model.regroup(kinId, group));
    this.own(model.onChange((id) => id === kinId && this.refresh()));
    this.own(every(tree.toolkit.clock, CLOCK_MILLISECONDS, () => this.refresh()));
  }

  refresh(): void {
    const { details, context } = this.model;
    const kin = this.model.get(this.kinId);
    if (!kin || !details) return;
    this.#portrait.show(details.figure);
    const since = details.lastSeen === undefined ? undefined : (context.clock.now() - details.lastSeen) / 1000;
    this.#seen.text = kin.status === "online" ? "Online now" : since === undefined ? "" : `Last seen ${ago(since)}`;
    const before = this.#shown;
    if (kin === before) return;
    this.#shown = kin;
    // What the player is typing stays, unless the server has changed that very thing.
    if (kin.name !== before?.name) this.#name.value = kin.name;
    if (!before || noteOf(kin) !== noteOf(before)) this.#note.value = noteOf(kin);
    this.#group.value = kin.group;
    this.#portrait.frame = groupInk(kin.group);
    this.#portrait.invalidate();
    for (const button of this.#actions.children) button.dispose();
    for (const { label, run } of actionsFor(this.model, kin)) {
      this.#actions.add(new Button(this.tree, label, { width: WIDTH })).onPress(run);
    }
  }
}
