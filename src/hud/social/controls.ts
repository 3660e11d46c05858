import type { Rgba } from "../../base/color.ts";
import { formatNumber } from "../../base/format.ts";
import type { SocialAction } from "../../game/models/social/channel-models.ts";
import { GROUP_COLORS } from "../../game/models/social/kin.ts";
import type { Authority } from "../../game/models/social/polity.ts";
import {
  type ButtonInput,
  Control,
  ListMenu,
  MouseButton,
  mix,
  type Painter,
  Palette,
  Progress,
  type Tree,
  textRows,
  type Widget,
} from "../../ui/index.ts";

/** Of the kin list and of a polity's panel. The server's own children count on it. */
export const PANEL_WIDTH = 263;
const SWATCH = 20;
const MENU_SIZE = { w: 150, h: 240 };

/** A group's colour, lightened so that text in it can be read on dark wood. */
export function groupInk(group: number): Rgba {
  return group > 0 && group < GROUP_COLORS.length ? mix(GROUP_COLORS[group]!, Palette.white, 0.42) : Palette.parchment;
}

/** A square for each group that has a colour. Its value is a group, which may be one that has none. */
export class GroupSelector extends Control<number | undefined> {
  override readonly type = "GroupSelector";
  override cursor = "pointer";
  #value: number | undefined;

  constructor(tree: Tree, group?: number) {
    super(tree, { w: GROUP_COLORS.length * SWATCH, h: SWATCH });
    this.value = group;
  }

  get value(): number | undefined {
    return this.#value;
  }

  set value(group: number | undefined) {
    this.#value = group !== undefined && group >= 0 ? group : undefined;
    this.invalidate();
  }

  override pointerDown({ x, button }: ButtonInput): boolean {
    if (button === MouseButton.left) this.userChange(Math.floor(x / SWATCH));
    return true;
  }

  override draw(painter: Painter): void {
    for (const [group, color] of GROUP_COLORS.entries()) {
      const x = group * SWATCH;
      const fill = { colors: [mix(color, Palette.white, 0.2), mix(color, Palette.pitch, 0.35)] };
      painter.box(x + 3, 3, SWATCH - 6, SWATCH - 6, { radius: 2, fill, stroke: Palette.pitch });
      if (group === this.#value) painter.box(x, 0, SWATCH, SWATCH, { radius: 4, stroke: Palette.paleGold, width: 2 });
    }
  }
}

/** How much of what keeps a polity or a claim standing is left. */
export class AuthorityMeter extends Progress {
  override readonly type = "AuthMeter";

  constructor(
    tree: Tree,
    width: number,
    private readonly read: () => Authority,
  ) {
    super(tree, { width, caption: () => captionOf(read()) });
    this.refresh();
  }

  override get text(): string {
    return captionOf(this.read());
  }

  refresh(): void {
    const { value, cap, drain } = this.read();
    this.value = cap > 0 ? value / cap : 0;
    this.tooltip = drain > 0 ? `Drain: ${formatNumber(drain)} a day` : undefined;
  }
}

function captionOf({ value, cap, offline }: Authority): string {
  return `${formatNumber(value)} / ${formatNumber(cap)}${offline ? " (offline)" : ""}`;
}

/** A menu at the pointer, which goes with its opener. */
export function openActions(opener: Widget, actions: readonly SocialAction[]): void {
  if (actions.length === 0 || opener.disposed) return;
  const menu = new ListMenu<SocialAction>(opener.tree, { size: MENU_SIZE, row: textRows(({ label }) => label) });
  menu.items = actions;
  menu.onSelect((action) => action.run());
  menu.own(opener.listen("change", (change) => change === "disposing" && menu.dispose()));
  menu.open(opener.tree.pointer.position);
}
