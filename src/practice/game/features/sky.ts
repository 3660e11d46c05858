import { every } from "../../../base/clock.ts";
import { type Global, writeGlobal } from "../../../protocol/session/index.ts";
import type { Connection } from "../../players/connection.ts";
import type { Player } from "../../players/player.ts";
import type { Game } from "../game.ts";
import { AFTERNOON, calendarAt, lightAt, UNDERGROUND } from "./daytime.ts";
import { SPELL_SECONDS, SPELLS, type SpellName, spellAt } from "./weather.ts";

/** Game seconds in a real second, for the clock that clients keep. */
export const TIME_RATE = 3;
/** The sun is quicker than that, so that an evening comes within a sitting. */
const SECONDS_IN_HOUR = 150;
const REPORT_MILLISECONDS = 10_000;

/** The time, the light and the weather, which are the same for everyone above ground. */
export class Sky {
  readonly #began: number;
  readonly #connections = new Set<Connection>();
  #hourAtStart = AFTERNOON;
  #asked: { readonly spell: SpellName; readonly until: number } | undefined;

  constructor(private readonly game: Game) {
    this.#began = game.clock.now();
  }

  /** Tells a client, and keeps it told. */
  watch(connection: Connection): void {
    this.#connections.add(connection);
    connection.own(() => this.#connections.delete(connection));
    connection.own(every(this.game.clock, REPORT_MILLISECONDS, () => this.#tell(connection, true)));
    this.refresh(connection);
  }

  /** For a client whose character has gone under ground, or come up. */
  refresh(connection: Connection): void {
    this.#tell(connection, false);
  }

  /** The actions `time HOUR` and `weather NAME` change it for everyone. */
  enable(player: Player): void {
    if (this.game.terrain.land.mine?.holds(player.body.position)) this.refresh(player.connection);
    player.screen.on("act", (args) => {
      const [action, word] = [args.string(0, ""), args.values[1]];
      if (action === "time") this.#setHour(player, typeof word === "string" ? Number(word) : Number.NaN);
      if (action === "weather") this.#setSpell(player, String(word));
    });
  }

  get #seconds(): number {
    return (this.game.clock.now() - this.#began) / 1000;
  }

  get #hour(): number {
    return (this.#hourAtStart + this.#seconds / SECONDS_IN_HOUR) % 24;
  }

  #setHour(player: Player, hour: number): void {
    if (!(hour >= 0 && hour <= 24)) return void player.refuse("The time is an hour from 0 to 24.");
    this.#hourAtStart += (hour + 24 - this.#hour) % 24;
    for (const connection of this.#connections) this.#tell(connection, true);
  }

  #setSpell(player: Player, name: string): void {
    if (!Object.hasOwn(SPELLS, name))
      return void player.refuse(`The weather is one of ${Object.keys(SPELLS).join(", ")}.`);
    this.#asked = { spell: name as SpellName, until: this.#seconds + SPELL_SECONDS };
    for (const connection of this.#connections) this.#tell(connection, true);
  }

  #tell(connection: Connection, incremental: boolean): void {
    const { eye } = connection.viewer;
    const below = eye !== undefined && this.game.terrain.land.mine?.holds(eye.position);
    const spell = this.#asked && this.#seconds < this.#asked.until ? this.#asked.spell : spellAt(this.#seconds);
    const weather = (below || connection.plain ? [] : SPELLS[spell]).map(([name, ...args]) => ({
      resource: connection.bind(name),
      args,
    }));
    const globals: Global[] = [
      { name: "tm", seconds: (this.game.clock.now() / 1000) * TIME_RATE },
      { name: "astro", calendar: calendarAt(this.#hour) },
      { name: "light", light: below ? UNDERGROUND : lightAt(this.#hour) },
      { name: "wth", weather },
    ];
    connection.send({ kind: "globals", incremental, entries: globals.map(writeGlobal) });
  }
}
