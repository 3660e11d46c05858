import type { Owner } from "../../base/owner.ts";
import { BUFFS, type BuffKind, type Effect, QUARRIES } from "../art/catalogue/index.ts";
import { bonusTips, meterTip, nameTip } from "../items/tooltip.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";
import { BUFF_SECONDS } from "../sheet/sheet.ts";
import { sipWhenTired } from "../work/drinking.ts";
import { Arrow } from "./arrow.ts";

/** What a buff does while it lasts, beside its bonus. */
const WHILE_ON: Partial<Record<BuffKind, (player: Player, buff: Owner) => void>> = {
  tracking: (player, buff) => buff.own(new Arrow(player, BUFFS.tracking, "Game", Object.keys(QUARRIES))),
  sipping: (player, buff) => buff.own(sipWhenTired(player)),
};

/** Shows the buffs, and runs them down. A click on one ends it. */
export function enableBuffs(player: Player): void {
  const { sheet } = player.character;
  const { connection } = player;
  const shown = new Map<BuffKind, RemoteWidget>();

  function describe(kind: BuffKind, seconds: number): void {
    const { bonus }: Effect = BUFFS[kind];
    const meter = Number.isFinite(seconds) ? [meterTip(connection, (100 * seconds) / BUFF_SECONDS)] : [];
    shown.get(kind)?.tell("tt", nameTip(connection), ...bonusTips(connection, bonus), ...meter);
  }

  function update(): void {
    for (const [kind, widget] of shown) if (!sheet.buffs.has(kind) && shown.delete(kind)) widget.dispose();
    for (const [kind, seconds] of sheet.buffs) {
      if (shown.has(kind)) continue;
      const widget = player.screen.add("buff", ["buff"], connection.bind(BUFFS[kind].name));
      shown.set(kind, widget);
      describe(kind, seconds);
      widget.on("cl", () => sheet.setBuff(kind, 0));
      WHILE_ON[kind]?.(player, widget);
    }
  }

  update();
  player.own(sheet.on(["buffs"], update));
  player.onSecond(() => {
    for (const [kind, seconds] of sheet.buffs) {
      if (!Number.isFinite(seconds)) continue;
      sheet.setBuff(kind, seconds - 1);
      describe(kind, seconds - 1);
    }
  });
}
