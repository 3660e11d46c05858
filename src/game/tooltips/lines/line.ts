import type { Args, Value } from "../../../protocol/values/index.ts";
import type { Served } from "../../../resources/served.ts";
import type { Facts, Measure } from "../facts.ts";
import type { Thing } from "../thing.ts";

/** What an entry is read with. The tooltip changes again as the things that it was asked for arrive. */
export interface Reading {
  /** From the arguments `res sdt?` at `index`, with the index of what follows them. `state` is for an sdt that lies elsewhere. */
  thing(args: Args, index: number, state?: Uint8Array): [thing: Thing, next: number];
  /** Of a tooltip inside this one. */
  facts(entries: readonly Value[]): Facts;
}

/** Stands in for a resource's `tt` entry. It gets the arguments after the resource, and throws if they do not fit. */
export type LineReader = (args: Args, reading: Reading) => Facts;

export type Line = Served<LineReader>;

/** For the resources of these names under `ui/tt`. */
export function line(names: string | readonly string[], native: LineReader): Line {
  return { names: [names].flat().map((name) => `ui/tt/${name}`), native };
}

/** The pairs `res amount` from `start` on. */
export function readMeasures(args: Args, reading: Reading, start = 0): Measure[] {
  const measures: Measure[] = [];
  for (let index = start; index + 1 < args.length; ) {
    const [thing, next] = reading.thing(args, index);
    measures.push({ thing, amount: args.real(next) });
    index = next + 1;
  }
  return measures;
}
