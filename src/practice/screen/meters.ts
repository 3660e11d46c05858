import { Color, type Value } from "../../protocol/values/index.ts";
import { type Card, METERS, PERSON } from "../art/catalogue/index.ts";
import type { Player } from "../players/player.ts";

const COLORS = {
  unwounded: new Color(112, 32, 28, 255),
  health: new Color(224, 58, 50, 255),
  stamina: new Color(72, 132, 232, 255),
  energy: new Color(132, 196, 76, 255),
};

/** Crawling, walking, running and sprinting, as shares of a person's usual speed. */
const PACES = [0.3, 0.6, 1, 1.5];
const Pace = { run: 2, sprint: 3 } as const;

// Shares of a meter, and where something changes over time, in a second.
const SPRINT_COST = 0.03;
const SPRINT_FLOOR = 0.2;
const RESTING_GAIN = 0.005;
/** Of energy, for all of the stamina. */
const RESTING_COST = 0.1;
const HEALING_POINTS = 1;

const percent = (share: number): number => Math.round(100 * share);

/** Health, stamina, energy and speed, and their coming and going. */
export function enableMeters(player: Player): void {
  const { screen, connection, body } = player;
  const { sheet } = player.character;

  /** Gives a function that sends the meter's state if it has changed. */
  function addMeter({ name, title }: Card, read: () => [text: string, ...layers: Value[]]): () => void {
    const widget = screen.add("im", ["meter"], connection.bind(name));
    let told: string | undefined;
    return () => {
      const [text, ...layers] = read();
      if (text === told) return;
      told = text;
      widget.tell("set", ...layers);
      widget.tell("tip", `${title}: ${text}`);
    };
  }

  const meters = [
    addMeter(METERS.health, () => {
      const { health, unwounded, fullHealth: full } = sheet;
      return [
        `${health}/${unwounded}/${full}`,
        percent(unwounded / full),
        COLORS.unwounded,
        percent(health / full),
        COLORS.health,
      ];
    }),
    addMeter(METERS.stamina, () => [`${percent(sheet.stamina)}%`, percent(sheet.stamina), COLORS.stamina]),
    addMeter(METERS.energy, () => [`${100 * percent(sheet.energy)}%`, percent(sheet.energy), COLORS.energy]),
  ];

  const fastest = (): number => (sheet.stamina > SPRINT_FLOOR ? Pace.sprint : Pace.run);
  let told = { pace: Math.min(sheet.pace, fastest()), fastest: fastest() };
  const selector = screen.add("speedget", ["meter"], told.pace, told.fastest);

  function update(): void {
    for (const meter of meters) meter();
    sheet.pace = Math.min(sheet.pace, fastest());
    if (told.fastest !== fastest()) selector.tell("max", fastest());
    if (told.pace !== sheet.pace) selector.tell("cur", sheet.pace);
    told = { pace: sheet.pace, fastest: fastest() };
    body.speed = PERSON.speed * PACES[sheet.pace]!;
  }

  update();
  player.own(sheet.on(["vitals", "attributes"], update));
  selector.on("set", (args) => {
    sheet.pace = PACES.indexOf(args.oneOf(0, PACES));
    update();
  });
  player.onSecond(() => {
    if (!player.combat.fighting) sheet.health += HEALING_POINTS;
    if (body.moving && sheet.pace === Pace.sprint) sheet.stamina -= SPRINT_COST;
    else if (sheet.stamina < 1 && sheet.energy > 0) {
      const gain = RESTING_GAIN * (sheet.buffs.has("warm") ? 2 : 1);
      sheet.stamina += gain;
      sheet.energy -= gain * RESTING_COST;
    }
  });
}
