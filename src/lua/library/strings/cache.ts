import { LONG_STRING, type Meter } from "../../runtime/meter.ts";

/** More than all the patterns, or all the formats, that a set of addons uses again and again. */
const MAX_ENTRIES = 1024;
const STEPS_PER_BYTE = 2;
const BYTES_PER_BYTE = 96;

/** Remembers what short strings parse to, and pays for parsing the others. It starts afresh when it is full. */
export class ParseCache<Parsed> {
  readonly #meter: Meter;
  readonly #parse: (source: string) => Parsed;
  readonly #entries = new Map<string, Parsed>();

  constructor(meter: Meter, parse: (source: string) => Parsed) {
    this.#meter = meter;
    this.#parse = parse;
  }

  get(source: string): Parsed {
    return this.#entries.get(source) ?? this.#add(source);
  }

  #add(source: string): Parsed {
    this.#meter.spend(source.length * STEPS_PER_BYTE);
    this.#meter.allocate(source.length * BYTES_PER_BYTE);
    const parsed = this.#parse(source);
    if (this.#entries.size >= MAX_ENTRIES) this.#entries.clear();
    if (source.length < LONG_STRING) this.#entries.set(source, parsed);
    return parsed;
  }
}
