/** Empty widgets that stand for hand-painted parts of the HUD. */
const REGIONS = [
  "fight.opening.mine",
  "fight.opening.theirs",
  "fight.ip.mine",
  "fight.ip.theirs",
  "fight.last.mine",
  "fight.last.theirs",
  "fight.cooldown",
  "fight.action",
  "hud.cmdline",
  "hud.message",
  "hud.chat",
] as const;

/** What a widget is for, as a selector names it. */
export const ROLES = [
  "window",
  "inventory",
  "button",
  "label",
  "textentry",
  "chat",
  "menu",
  "item",
  "column",
  "row",
  ...REGIONS,
] as const;

export type Role = (typeof ROLES)[number];
