import type { Clock } from "../../base/clock.ts";
import { LuaError } from "../runtime/errors.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { LuaTable } from "../values/table.ts";
import { type Arguments, type Functions, tableAt } from "./arguments.ts";
import { Calendar } from "./calendar.ts";

/** Working out a date is slow beside other steps. */
const DATE_STEPS = 40;
const DATE_BYTES = 256;

/** `date` gives milliseconds since 1970. */
export function osFunctions(
  runtime: Runtime,
  read: Arguments,
  clock: Pick<Clock, "now">,
  date: () => number,
): Functions {
  const { meter, access, operators } = runtime;
  const started = clock.now();
  const now = (): number => Math.floor(date() / 1000);

  function field(table: LuaTable, name: string, fallback?: number): number {
    const value = operators.toNumber(access.get(table, name)) ?? fallback;
    if (value === undefined) throw new LuaError(`field '${name}' missing in date table`);
    return value;
  }

  return {
    clock: () => (clock.now() - started) / 1000,
    difftime: (...args) => read.integer(args, 1) - read.integer(args, 2, 0),

    time(...args) {
      if (args[0] === undefined) return now();
      const table = tableAt(args, 1);
      meter.spend(DATE_STEPS);
      const [second, minute, hour] = [field(table, "sec", 0), field(table, "min", 0), field(table, "hour", 12)];
      const [day, month, year] = [field(table, "day"), field(table, "month"), field(table, "year")];
      const moment = new Date(2000, 0, 1, 12);
      moment.setFullYear(year, month - 1, day);
      const milliseconds = moment.setHours(hour, minute, second);
      return Number.isNaN(milliseconds) ? undefined : milliseconds / 1000;
    },

    date(...args) {
      const written = read.string(args, 1, "%c");
      const format = written.replace(/^!/, "");
      const calendar = new Calendar(read.integer(args, 2, now()) * 1000, format !== written);
      if (!calendar.valid) return undefined;
      meter.spend(DATE_STEPS * (1 + format.length));
      meter.allocate(DATE_BYTES + format.length * 16);
      return format === "*t"
        ? LuaTable.from({ ...calendar.fields, isdst: calendar.summerTime })
        : calendar.format(format);
    },
  };
}
