import { BUFF_TYPES } from "../../game/models/menus/index.ts";
import type { Subject } from "../screen/subject.ts";
import { BUFF, BuffStrip } from "./buffs.ts";
import { CalendarDial } from "./calendar.ts";
import { STATUS_METER, VERTICAL_METER } from "./meters.ts";
import { PlayerFrame } from "./player-frame.ts";
import { SPEED } from "./speed.ts";

/** As wide as the three meters above them. */
const BUFFS_IN_A_ROW = 8;
/** More than this reach off any screen. */
const MAX_BUFFS = 256;

/** How the character is, and what time it is. */
export const STATUS: Subject = {
  types: {
    ...Object.fromEntries(BUFF_TYPES.map((type) => [type, BUFF])),
    im: STATUS_METER,
    speedget: SPEED,
    vm: VERTICAL_METER,
  },
  furnish(screen, context, model) {
    const { tree, game } = context;
    screen.dock("portrait", new PlayerFrame(context, model));
    screen.dock("calendar", new CalendarDial(tree, game.world.globals));
    const buffs = screen.dock("buffs", new BuffStrip(tree, BUFFS_IN_A_ROW));
    return {
      meter: (meter) => void screen.dock("meters", meter),
      buff(buff) {
        if (buffs.children.length >= MAX_BUFFS) throw new Error(`the screen has room for ${MAX_BUFFS} buffs`);
        buffs.add(buff);
      },
    };
  },
};
