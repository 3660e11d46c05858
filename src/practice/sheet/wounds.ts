import { rowsOf, WOUNDS } from "../art/catalogue/index.ts";
import { bonusTips, nameTip } from "../items/tooltip.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";

/** For each point of each wound. */
const MENDING_SECONDS = 4;
/** A wound's id is its place here. */
const KINDS = rowsOf(WOUNDS).map(([kind]) => kind);

export function openWounds(player: Player, tab: RemoteWidget): void {
  const { sheet } = player.character;
  const { connection } = player;
  let told: number[] = [];
  let selected: { readonly id: number; readonly box: RemoteWidget } | undefined;

  function tell(): void {
    const open = KINDS.flatMap((kind, id) => (sheet.wounds.has(kind) ? id : []));
    const entries = open.map((id) => {
      const kind = KINDS[id]!;
      const { name, bonus } = WOUNDS[kind];
      const points = sheet.wounds.get(kind)!;
      return [
        id,
        connection.bind(name),
        points,
        null,
        nameTip(connection),
        `Damage: ${points}`,
        ...bonusTips(connection, bonus),
      ];
    });
    if (selected && !open.includes(selected.id)) selected.box.dispose();
    tab.tell("wounds", ...entries, ...told.flatMap((id) => (open.includes(id) ? [] : [[id, null]])));
    told = open;
  }

  tell();
  player.own(sheet.on(["wounds"], tell));
  tab.on("wsel", (args) => {
    const id = args.integer(0, -1);
    selected?.box.dispose();
    if (told.includes(id)) selected = { id, box: tab.add("wound", ["wound"], id) };
  });
  tab.on("wiact", (args) => {
    const id = args.integer(0);
    const { held } = player.inventory;
    if (!held || !told.includes(id)) return;
    if (!held.type.heals) return player.refuse("That does nothing for a wound. A harebell would.");
    held.remove();
    sheet.wound(KINDS[id]!, -Math.round(held.type.heals * held.potency));
  });

  let seconds = 0;
  player.onSecond(() => {
    if (++seconds % MENDING_SECONDS !== 0 || player.combat.fighting) return;
    for (const kind of sheet.wounds.keys()) sheet.wound(kind, -1);
  });
}
