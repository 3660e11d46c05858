import { ArgumentError } from "../runtime/errors.ts";

const DAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS = "January February March April May June July August September October November December".split(" ");
const MINUTE = 60_000;
const DAY = 86_400_000;

/** A moment as a wall clock shows it, in the local zone or in UTC. */
export class Calendar {
  /** Minutes east of Greenwich. */
  readonly offset: number;
  readonly summerTime: boolean;
  readonly #utc: boolean;
  /** Its UTC fields are the wall clock's. */
  readonly #wall: Date;

  constructor(milliseconds: number, utc: boolean) {
    const moment = new Date(milliseconds);
    const winter = Math.min(...[0, 6].map((month) => -new Date(moment.getFullYear(), month).getTimezoneOffset()));
    this.#utc = utc;
    this.offset = utc ? 0 : -moment.getTimezoneOffset();
    this.summerTime = !utc && this.offset > winter;
    this.#wall = new Date(milliseconds + this.offset * MINUTE);
  }

  get valid(): boolean {
    return !Number.isNaN(this.#wall.getTime());
  }

  /** As `os.date("*t")` names and counts them. */
  get fields() {
    const wall = this.#wall;
    const [year, month, day] = [wall.getUTCFullYear(), wall.getUTCMonth() + 1, wall.getUTCDate()];
    const [hour, min, sec] = [wall.getUTCHours(), wall.getUTCMinutes(), wall.getUTCSeconds()];
    return { year, month, day, hour, min, sec, wday: wall.getUTCDay() + 1, yday: daysIntoYear(wall) + 1 };
  }

  /** C's `strftime`, in the C locale. */
  format(format: string): string {
    return format.replace(/%(E[cCxXyY]|O[deHImMSuUVwWy]|.?)/gs, (_, specifier: string, at: number) => {
      const letter = specifier.slice(-1);
      const composite = COMPOSITES.get(letter);
      const text = composite === undefined ? this.#convert(letter) : this.format(composite);
      if (text === undefined) throw new ArgumentError(1, `invalid conversion specifier '${format.slice(at)}'`);
      return text;
    });
  }

  #convert(letter: string): string | undefined {
    const { year, month, day, hour, min, sec, wday, yday } = this.fields;
    const sinceMonday = (wday + 5) % 7;
    // An ISO week belongs to the year of its Thursday.
    const thursday = new Date(this.#wall.getTime() + (3 - sinceMonday) * DAY);
    const distance = Math.abs(this.offset);
    const zone = `${this.offset < 0 ? "-" : "+"}${two(distance / 60)}${two(distance % 60)}`;
    const texts: Record<string, string | number> = {
      a: DAYS[wday - 1]!.slice(0, 3),
      A: DAYS[wday - 1]!,
      b: MONTHS[month - 1]!.slice(0, 3),
      B: MONTHS[month - 1]!,
      C: two(year / 100),
      d: two(day),
      e: String(day).padStart(2),
      g: two(thursday.getUTCFullYear() % 100),
      G: thursday.getUTCFullYear(),
      H: two(hour),
      I: two(((hour + 11) % 12) + 1),
      j: String(yday).padStart(3, "0"),
      m: two(month),
      M: two(min),
      n: "\n",
      p: hour < 12 ? "AM" : "PM",
      S: two(sec),
      t: "\t",
      u: sinceMonday + 1,
      U: two((yday + 7 - wday) / 7),
      V: two(daysIntoYear(thursday) / 7 + 1),
      w: wday - 1,
      W: two((yday + 6 - sinceMonday) / 7),
      y: two(year % 100),
      Y: year,
      z: zone,
      Z: this.#utc ? "GMT" : zone,
      "%": "%",
    };
    return texts[letter]?.toString();
  }
}

const COMPOSITES = new Map(
  Object.entries({
    c: "%a %b %e %T %Y",
    D: "%m/%d/%y",
    F: "%Y-%m-%d",
    h: "%b",
    r: "%I:%M:%S %p",
    R: "%H:%M",
    T: "%H:%M:%S",
    x: "%D",
    X: "%T",
  }),
);

function two(value: number): string {
  return String(Math.floor(value)).padStart(2, "0");
}

function daysIntoYear(date: Date): number {
  return (date.getTime() - new Date(date).setUTCMonth(0, 1)) / DAY;
}
