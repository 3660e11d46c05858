import { formatDuration, formatNumber, formatPercent } from "../../base/format.ts";
import type { Rect } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { MAX_GROUP } from "../../game/models/social/kin.ts";
import { NO_AUTHORITY, readAuthority } from "../../game/models/social/polity.ts";
import type { Markings } from "../../game/world/markings.ts";
import { type Args, Coord } from "../../protocol/values/index.ts";
import { Checkbox, faint, Label, Palette, Progress, Separator } from "../../ui/index.ts";
import type { HudContext, WidgetType } from "../server/view.ts";
import { AuthorityMeter, GroupSelector, openActions } from "../social/controls.ts";
import { ServedWindow } from "./frames.ts";

const WIDTH = 300;
/** Learning points. */
const COST_PER_TILE = 10;
const RIGHTS = { Trespassing: 1, Rummaging: 8, Theft: 2, Vandalism: 4 } as const;
const MARKING = { fill: faint(Palette.moss, 0.2), outline: Palette.moss };

/** Both corners are tiles of the claim. */
function readArea(args: Args): Rect {
  const [from, to] = [args.coord(0), args.coord(1)];
  return { x: from.x, y: from.y, w: to.x - from.x + 1, h: to.y - from.y + 1 };
}

/** A personal claim: its upkeep, an extension that is marked on the ground until it is bought, and who may do what. */
class ClaimWindow extends ServedWindow {
  readonly #markings: Markings;
  readonly #area = new Label(this.tree);
  readonly #cost = new Label(this.tree);
  #authority = NO_AUTHORITY;
  readonly #presence = new AuthorityMeter(this.tree, WIDTH, () => this.#authority);
  readonly #enabledIn = new Label(this.tree, "", { color: Palette.ember });
  readonly #power: Progress;
  readonly #group = new GroupSelector(this.tree, 0);
  readonly #boxes = Object.entries(RIGHTS).map(([label, bit]) => ({ bit, box: new Checkbox(this.tree, label) }));
  /** Bits of `RIGHTS`, by group. */
  readonly #rights = new Map<number, number>();
  #boost = 0;
  #owned: Rect;
  #wanted: Rect;
  #unmark: Cancel | undefined;

  constructor({ tree, game }: HudContext, area: Rect) {
    super(tree, "Landwindow", "Stake");
    this.#markings = game.world.map.markings;
    this.#owned = area;
    this.#wanted = area;
    const caption = (share: number): string => `Siege power ${formatPercent(share)}, boost ${this.#boost}`;
    this.#power = new Progress(tree, { width: WIDTH, caption });
    this.#enabledIn.visible = false;
    this.body.with(this.#area, new Label(tree, "Presence"), this.#presence, this.#enabledIn, this.#power);
    const [refill, bond] = this.addButtons(WIDTH, {
      Refill: () => this.send("refill"),
      "Renew bond": () => this.send("bond"),
      Declaim: () => openActions(this, [{ label: "Give up this claim", run: () => this.send("declaim") }]),
    });
    refill!.tooltip = "Turns your learning points into presence.";
    bond!.tooltip = "Replaces the claim's bond, for half of its presence.";

    this.body.with(new Separator(tree, WIDTH), this.#cost);
    this.addButtons(WIDTH, {
      North: () => this.#extend({ x: 0, y: -1, w: 0, h: 1 }),
      South: () => this.#extend({ x: 0, y: 0, w: 0, h: 1 }),
      West: () => this.#extend({ x: -1, y: 0, w: 1, h: 0 }),
      East: () => this.#extend({ x: 0, y: 0, w: 1, h: 0 }),
    });
    this.addButtons(WIDTH, { Buy: () => this.#buy(), Reset: () => this.#want(this.#owned) });

    const note = new Label(tree, "White also applies to strangers.", { color: Palette.oldParchment });
    this.body.with(new Separator(tree, WIDTH), new Label(tree, "What each group of kin may do here"), this.#group);
    this.body.with(...this.#boxes.map(({ box }) => box), note);
    this.#group.onChange(() => this.#showRights());
    for (const { box } of this.#boxes) box.onChange(() => this.#shareRights());
    this.own(this.#markings.show("cplot"));
    this.own(() => this.#unmark?.());
    this.#want(area);
  }

  readonly messages: Readonly<Record<string, (args: Args) => void>> = {
    upd: (args) => {
      const isUntouched = this.#wanted === this.#owned;
      this.#owned = readArea(args);
      this.#want(isUntouched ? this.#owned : this.#wanted);
    },
    shared: (args) => {
      if (args.integer(0) >= 0 && args.integer(0) <= MAX_GROUP) this.#rights.set(args.integer(0), args.integer(1));
      this.#showRights();
    },
    auth: (args) => {
      this.#authority = readAuthority(args);
      this.#presence.refresh();
    },
    entime: (args) => {
      this.#enabledIn.text = `It takes effect in ${formatDuration(args.integer(0))}.`;
      this.#enabledIn.visible = args.integer(0) > 0;
    },
    ppower: (args) => {
      this.#boost = args.integer(1, 0);
      this.#power.value = args.real(0) / 100;
    },
  };

  #extend(by: Rect): void {
    const { x, y, w, h } = this.#wanted;
    this.#want({ x: x + by.x, y: y + by.y, w: w + by.w, h: h + by.h });
  }

  #want(area: Rect): void {
    const owned = this.#owned.w * this.#owned.h;
    this.#wanted = area;
    this.#unmark?.();
    this.#unmark = this.#markings.mark(area, MARKING);
    this.#area.text = `Area: ${formatNumber(owned)} m²`;
    this.#cost.text = `Extending it costs ${formatNumber(COST_PER_TILE * Math.max(0, area.w * area.h - owned))} LP`;
  }

  #buy(): void {
    const { x, y, w, h } = this.#wanted;
    this.send("take", new Coord(x, y), new Coord(x + w - 1, y + h - 1));
  }

  #showRights(): void {
    for (const { bit, box } of this.#boxes) box.value = ((this.#rights.get(this.#group.value ?? 0) ?? 0) & bit) !== 0;
  }

  #shareRights(): void {
    const group = this.#group.value ?? 0;
    const rights = this.#boxes.reduce((bits, { bit, box }) => bits | (box.value ? bit : 0), 0);
    this.#rights.set(group, rights);
    this.send("shared", group, rights);
  }
}

/** `ui/land` */
export const CLAIM: WidgetType = {
  create(context, { args }) {
    const widget = new ClaimWindow(context, readArea(args));
    return { widget, messages: widget.messages };
  },
};
