import type { Place } from "../runtime/errors.ts";
import { LONG_STRING } from "../runtime/meter.ts";
import { LuaSyntaxError } from "../syntax/syntax-error.ts";
import type { Variable } from "../syntax/tree.ts";
import { Layout } from "../values/layout.ts";
import type { LuaType } from "../values/type-name.ts";
import { type Code, joined, js } from "./code.ts";

/** A megabyte of ordinary source has about 100,000. It keeps the code for the densest source within reason. */
const MAX_PLACES = 400_000;

/** The same text as a property key, which JavaScript compares by address. */
function interned(string: string): string {
  return string.length < LONG_STRING ? Object.keys({ __proto__: null, [string]: true })[0]! : string;
}

/**
 * What generated code refers to by number: `K` strings, `L` layouts, `S` field sites and `P` places. Code that may run
 * often gets a constant of its own for each (`k3` for `K[3]`), which the JavaScript compiler can see through.
 */
export class Unit {
  readonly strings: string[] = [];
  readonly layouts: Layout[] = [];
  /** The key of each field site. */
  readonly siteKeys: string[] = [];
  readonly places: Place[] = [];
  /** Of the variables that keep the type that they start with. */
  readonly types = new Map<Variable, LuaType>();
  readonly #stringNumbers = new Map<string, number>();
  readonly #layoutNumbers = new Map<string, number>();
  readonly #declarations = new Set<Code>();

  /** `file` is a byte string. */
  constructor(readonly file: string) {}

  get declarations(): Code {
    return joined([...this.#declarations], js`\n`);
  }

  /** Gives its number. */
  addPlace(place: Place): number {
    if (this.places.length >= MAX_PLACES) {
      throw new LuaSyntaxError(this.file, place.line, `too many operations in one file (limit is ${MAX_PLACES})`);
    }
    return this.places.push(place) - 1;
  }

  string(string: string, hot: boolean): Code {
    const number = this.#numberOf(string);
    return this.#refer(js`K[${number}]`, js`k${number}`, hot);
  }

  site(key: string, hot: boolean): Code {
    const number = this.siteKeys.push(this.strings[this.#numberOf(key)]!) - 1;
    return this.#refer(js`S[${number}]`, js`s${number}`, hot);
  }

  /** Constructors with the same keys share a layout. Each empty one has its own, as they have nothing in common. */
  layout(keys: readonly string[]): Code {
    const numbers = keys.map((key) => this.#numberOf(key));
    const signature = numbers.join();
    let number = keys.length > 0 ? this.#layoutNumbers.get(signature) : undefined;
    number ??= this.layouts.push(Layout.growing(numbers.map((each) => this.strings[each]!))) - 1;
    this.#layoutNumbers.set(signature, number);
    return js`L[${number}]`;
  }

  #numberOf(string: string): number {
    let number = this.#stringNumbers.get(string);
    if (number === undefined) {
      number = this.strings.push(interned(string)) - 1;
      this.#stringNumbers.set(string, number);
    }
    return number;
  }

  #refer(element: Code, name: Code, hot: boolean): Code {
    if (hot) this.#declarations.add(js`const ${name}=${element};`);
    return hot ? name : element;
  }
}
