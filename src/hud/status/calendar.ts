import type { WorldGlobals } from "../../game/world/globals.ts";
import type { Calendar } from "../../protocol/session/index.ts";
import { type Painter, Palette, RetainedPixels, type Tree, Widget } from "../../ui/index.ts";
import { DIAL, paintDial } from "./calendar-art.ts";

const PLATE = { x: 7, y: DIAL - 9, w: DIAL - 14, h: 17 };
const SEASONS = ["Spring", "Summer", "Autumn", "Winter"];
const MOONS = [
  "New",
  "Waxing crescent",
  "Waxing half",
  "Waxing gibbous",
  "Full",
  "Waning gibbous",
  "Waning half",
  "Waning crescent",
];
const MINUTES_IN_A_DAY = 24 * 60;

/** Wraps any fraction into 0..1. */
const turnOf = (fraction: number): number => fraction - Math.floor(fraction) || 0;

function clockOf({ dayFraction }: Calendar): string {
  const minutes = Math.floor(turnOf(dayFraction) * MINUTES_IN_A_DAY);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** The time of day, the moon and the season. It shows once the server has said them. */
export class CalendarDial extends Widget {
  override readonly type = "Cal";
  override solid = true;
  override readonly retained = new RetainedPixels();

  constructor(
    tree: Tree,
    private readonly globals: WorldGlobals,
  ) {
    super(tree, globals.calendar && { w: DIAL, h: PLATE.y + PLATE.h });
    this.own(
      globals.onChange(({ name }) => {
        if (name !== "astro") return;
        this.resize({ w: DIAL, h: PLATE.y + PLATE.h });
        this.invalidate();
      }),
    );
  }

  override get text(): string | undefined {
    const { calendar } = this.globals;
    return calendar && clockOf(calendar);
  }

  override tooltipAt(): string | undefined {
    const { calendar } = this.globals;
    if (!calendar) return undefined;
    const nth = (count: number): number => Math.floor(count) + 1;
    return [
      `Day ${nth(calendar.dayOfMonth)} of month ${nth(calendar.monthOfYear)}, year ${nth(calendar.years)}`,
      `${SEASONS[calendar.season] ?? "Season"}, day ${nth(calendar.dayOfSeason)}`,
      `${MOONS[Math.round(turnOf(calendar.moonPhase) * MOONS.length) % MOONS.length]} moon`,
    ].join("\n");
  }

  override pointerDown(): boolean {
    return true;
  }

  override draw(painter: Painter): void {
    const { calendar } = this.globals;
    if (!calendar) return;
    paintDial(painter, {
      ...calendar,
      dayFraction: turnOf(calendar.dayFraction),
      moonPhase: turnOf(calendar.moonPhase),
    });
    painter.surface(this.look("meter"), PLATE.x, PLATE.y, PLATE.w, PLATE.h);
    const style = { ...this.look("progress"), color: Palette.paleGold };
    painter.text(clockOf(calendar), this.w >> 1, PLATE.y + PLATE.h / 2, style, { x: 0.5, y: 0.5 });
  }
}
