import type { WorldGlobals } from "../../game/world/globals.ts";
import { Handle } from "../core/handle.ts";
import { snapshot } from "../core/shapes.ts";
import { declareVerbs } from "../core/verbs.ts";

const SEASONS = ["spring", "summer", "autumn", "winter"] as const;

export type Season = (typeof SEASONS)[number];

export interface TimeInfo {
  readonly clock?: number;
  readonly dayFraction?: number;
  readonly night?: boolean;
  readonly season?: Season;
  readonly moon?: number;
  readonly yearFraction?: number;
}

/** The game's clock and calendar, from the session on screen or else from any. All is nil until a server has told it. */
export class GameTime extends Handle {
  get #globals(): WorldGlobals | undefined {
    const { current, sessions } = this.scope.client;
    return [current, ...sessions]
      .map((session) => session?.game.world.globals)
      .find((told) => told?.serverTime !== undefined);
  }

  /** Game seconds since the world began. About three pass in a real one. */
  clock(): number | undefined {
    return this.#globals?.time;
  }

  /** 0 is midnight, and 0.5 is noon. */
  dayFraction(): number | undefined {
    return this.#globals?.calendar?.dayFraction;
  }

  /** Whether it is night. */
  night(): boolean | undefined {
    return this.#globals?.calendar?.night;
  }

  /** The season's name. */
  season(): Season | undefined {
    return SEASONS[this.#globals?.calendar?.season ?? -1];
  }

  /** The moon's phase, from 0 to 1. */
  moon(): number | undefined {
    return this.#globals?.calendar?.moonPhase;
  }

  /** How much of the year has passed, from 0 to 1. */
  yearFraction(): number | undefined {
    return this.#globals?.calendar?.yearFraction;
  }

  /** All of them, read together. */
  info(): TimeInfo {
    return snapshot({
      clock: this.clock(),
      dayFraction: this.dayFraction(),
      night: this.night(),
      season: this.season(),
      moon: this.moon(),
      yearFraction: this.yearFraction(),
    });
  }
}

declareVerbs(GameTime, "Time", {});
