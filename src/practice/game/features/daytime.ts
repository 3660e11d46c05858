import { every } from "../../../base/clock.ts";
import { rgba } from "../../../base/color.ts";
import { type Calendar, type Global, writeGlobal } from "../../../protocol/session/index.ts";
import { DAYLIGHT } from "../../art/catalogue/index.ts";
import type { Connection } from "../../players/connection.ts";
import type { Game } from "../game.ts";

/** Game seconds in a real second. */
const TIME_RATE = 3;
const REPORT_MILLISECONDS = 10_000;

/** Game time passes, but it stays a summer afternoon. */
const CALENDAR: Calendar = {
  dayFraction: 0.6,
  moonPhase: 0.5,
  yearFraction: 0.4,
  night: false,
  moonColor: rgba(255, 255, 255),
  season: 1,
  seasonFraction: 0.5,
  dayOfSeason: 50,
  years: 1,
  monthOfYear: 2,
  dayOfMonth: 12,
};

/** Sends the time, the calendar and the light, and keeps the client's clock in step. */
export function tellTime(game: Game, connection: Connection): void {
  const time = (): Global => ({ name: "tm", seconds: (game.clock.now() / 1000) * TIME_RATE });
  const send = (incremental: boolean, ...globals: Global[]): void =>
    connection.send({ kind: "globals", incremental, entries: globals.map(writeGlobal) });
  send(false, time(), { name: "astro", calendar: CALENDAR }, { name: "light", light: DAYLIGHT });
  connection.own(every(game.clock, REPORT_MILLISECONDS, () => send(true, time())));
}
