import type { Size } from "../../../base/geometry.ts";
import { type Check, check, optional } from "../../core/checks.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { SizeShape } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { coordinate, length } from "../widget/reach.ts";
import { type Insets, type Properties, parseProperties, type Target } from "./properties.ts";
import type { Sheet } from "./sheet.ts";

/** Where a rule's properties are kept: in a sheet, or on a widget. */
export interface RuleHome {
  readonly target: Target;
  readonly selector?: string;
  readonly sheet?: Sheet;
  read(): Properties | undefined;
  write(properties: Properties | undefined): void;
}

/** Properties on their way out. */
export function readable(properties: Properties): Properties {
  return { ...properties, ...(properties.size && { size: new SizeShape(properties.size as Size) }) };
}

/** One level of the cascade. Each property is independent of the others, and reads back as it was written. */
export class Rule extends Handle {
  readonly #home: RuleHome;

  constructor(scope: Scope, home: RuleHome) {
    super(scope);
    this.#home = home;
  }

  protected override get identity(): string | undefined {
    return this.#home.selector;
  }

  /** The key that names it in its sheet. A widget's own rule has none. */
  selector(): string | undefined {
    return this.#home.selector;
  }

  /** The sheet that it is in. */
  sheet(): Sheet | undefined {
    return this.#home.sheet;
  }

  /** All that it says, with its selector, or `nil` if it says nothing. */
  info(): (Properties & { readonly selector?: string }) | undefined {
    const { selector } = this.#home;
    const said = this.#home.read();
    return said && { ...readable(said), ...(selector !== undefined && { selector }) };
  }

  /** Has it say nothing. It can be written again. */
  release(): this {
    this.#home.write(undefined);
    return this;
  }

  /** A font, or a table with `builtin` or `asset` and perhaps `size`, `bold` and `italic`. */
  get font() {
    return this.#property("font");
  }

  /** The colour of text. `chat.urgent` and `chat.speaker` take a table with `palette` or `generate` instead. */
  get color() {
    return this.#property("color");
  }

  /** A table with a `texture` that fills the letters, or `false`. */
  get emboss() {
    return this.#property("emboss");
  }

  /** A halo round the letters, by `color` and `radius`. */
  get glow() {
    return this.#property("glow");
  }

  /** What it is painted on: a surface, or a list of them from back to front. */
  get bg() {
    return this.#property("bg");
  }

  /** One surface in place of a whole plate or picture. */
  get picture() {
    return this.#property("picture");
  }

  /** The frame round it. On a window, its insets replace those of the client's frame. */
  get border() {
    return this.#property("border");
  }

  /** Where a window's title goes, by `at` and `offset`. */
  get caption() {
    return this.#property("caption");
  }

  /** A window's corner grip: its place, its art, or both. */
  get sizer() {
    return this.#property("sizer");
  }

  /** A window's close box: its place, its art, or both. */
  get closeButton() {
    return this.#property("closeButton");
  }

  /** Keeps the widget's `at` corner on the same corner of `to`, which is `"screen"` or a widget. For selectors only. */
  get anchor() {
    return this.#property("anchor");
  }

  /** The room inside its frame: one number, or left, top, right and bottom. */
  get padding() {
    return this.#sides("padding");
  }

  /** The room that a column or a row keeps round it: one number, or left, top, right and bottom. */
  get margin() {
    return this.#sides("margin");
  }

  /** Its corner in its parent. For selectors only. */
  get position() {
    return this.property(
      () => this.#read("position"),
      (x: number, y: number) => this.#write("position", { x, y }),
    );
  }

  /** Its box, or a window's content. For selectors only. */
  get size() {
    return this.property(
      () => this.#read("size"),
      (w: number, h: number) => this.#write("size", { w, h }),
    );
  }

  #property<Name extends keyof Properties>(name: Name) {
    return this.property(
      () => this.#read(name),
      (value: NonNullable<Properties[Name]>) => this.#write(name, value),
    );
  }

  #sides(name: "padding" | "margin") {
    return this.property(
      () => this.#read(name),
      (left: Insets, top?: number, right?: number, bottom?: number) => {
        if (top !== undefined && bottom === undefined) throw new ApiError(`Rule.${name}: it takes one number or four.`);
        this.#write(name, top === undefined ? left : [left, top, right, bottom]);
      },
    );
  }

  #read<Name extends keyof Properties>(name: Name): Properties[Name] {
    return readable(this.#home.read() ?? {})[name];
  }

  #write(name: keyof Properties, value: unknown): void {
    const { target } = this.#home;
    const written = parseProperties({ [name]: value }, target, this.scope.language, `Rule.${name}`);
    // A position and an anchor are two ways to say one thing.
    const displaced = name === "position" ? "anchor" : name === "anchor" ? "position" : name;
    const kept = Object.entries(this.#home.read() ?? {}).filter(([other]) => other !== displaced);
    this.#home.write({ ...Object.fromEntries(kept), ...written });
  }
}

/** `parseProperties` says what is wrong with it. */
const given: Check<never> = check("a value", (value) => value !== undefined && value !== null);
const VALUE = { args: [["value", given]] } as const;
const SIDES = {
  args: [
    ["left", given],
    ["top", optional(length)],
    ["right", optional(length)],
    ["bottom", optional(length)],
  ],
} as const;

declareVerbs(Rule, "Rule", {
  font: VALUE,
  color: VALUE,
  emboss: VALUE,
  glow: VALUE,
  bg: VALUE,
  picture: VALUE,
  border: VALUE,
  caption: VALUE,
  sizer: VALUE,
  closeButton: VALUE,
  anchor: VALUE,
  padding: SIDES,
  margin: SIDES,
  position: {
    args: [
      ["x", coordinate],
      ["y", coordinate],
    ],
  },
  size: {
    args: [
      ["w", length],
      ["h", length],
    ],
  },
});
