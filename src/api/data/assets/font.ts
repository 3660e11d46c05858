import type { Rgba } from "../../../base/color.ts";
import { familyFor } from "../../../ui/text/font.ts";
import { between, boolean, handleOf, nilable, oneOf } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { type Color, color, toRgba } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { Face } from "./asset-folder.ts";

/** The built-in fonts, and the family by which markup names each. */
const BUILT_IN = { sans: "SansSerif", serif: "Serif", mono: "Monospaced", fraktur: "Fraktur" } as const;

type BuiltInName = keyof typeof BUILT_IN;

/** Text this tall fills the screen, and each letter of it is a megabyte. */
const MAX_SIZE = 512;

interface Traits {
  size?: number;
  aa?: boolean;
  bold?: boolean;
  italic?: boolean;
  color?: Rgba;
  outline?: Rgba;
}

/** What drawing needs of a font handle. What is left out is the surface's own. */
export interface FontUse {
  readonly font: { readonly family: string; readonly size?: number; readonly bold: boolean; readonly italic: boolean };
  readonly color?: Rgba;
  readonly outline?: Rgba;
}

/** A face to draw text with. Only a copy made by `derive` can be changed, and only until it is first used. */
export class Font extends Handle {
  readonly #type: "builtin" | "font" | "variant";
  readonly #face: Face;
  readonly #traits: Traits;
  #use: FontUse | undefined;

  constructor(scope: Scope, type: "builtin" | "font" | "variant", face: Face, traits: Traits = {}) {
    super(scope);
    this.#type = type;
    this.#face = face;
    this.#traits = traits;
  }

  /** The same object each time. From the first call on, the handle cannot be changed. */
  static use(handle: Font): FontUse {
    if (!handle.#use) {
      const { size, bold = false, italic = false, color, outline } = handle.#traits;
      handle.#use = { font: { family: handle.#face.family, bold, italic, ...(size && { size }) }, color, outline };
    }
    return handle.#use;
  }

  /** A handle for a font as the toolkit describes it. */
  static like(scope: Scope, { family, ...traits }: FontUse["font"]): Font {
    const name = Object.hasOwn(BUILT_IN, family) ? BUILT_IN[family as BuiltInName] : family;
    const font = new Font(scope, "variant", { name, family }, traits);
    Font.use(font);
    return font;
  }

  protected override get identity(): string {
    return this.#face.name;
  }

  /** `builtin`, `font` for one loaded from a file, or `variant` for one made by `derive`. */
  type(): "builtin" | "font" | "variant" {
    return this.#type;
  }

  /** The family's name, as the `$font[family, size]{...}` tag takes it. */
  family(): string {
    return this.#face.name;
  }

  /** A copy that can be changed. */
  derive(): Font {
    return new Font(this.scope, "variant", this.#face, { ...this.#traits });
  }

  /** In design pixels. `nil` is the size of whatever surface it is used on. */
  get size() {
    return this.property(
      () => this.#traits.size,
      (size: number | null) => this.#write("size", size),
    );
  }

  /** Whether to smooth the letters. It is kept for you to read back: this client always smooths them. */
  get aa() {
    return this.property(
      () => this.#traits.aa,
      (smooth: boolean | null) => this.#write("aa", smooth),
    );
  }

  /** Whether the letters are heavy. */
  get bold() {
    return this.property(
      () => this.#traits.bold ?? false,
      (bold: boolean) => this.#write("bold", bold),
    );
  }

  /** Whether the letters slant. */
  get italic() {
    return this.property(
      () => this.#traits.italic ?? false,
      (italic: boolean) => this.#write("italic", italic),
    );
  }

  /** The text's colour, for your own drawing. A style rule refuses a font that has one. */
  get color() {
    return this.property(
      () => this.#traits.color && { ...this.#traits.color },
      (value: Color) => this.#write("color", toRgba(value)),
    );
  }

  /** The colour of an edge one pixel wide round each letter, for your own drawing. A style rule refuses a font that has one. */
  get outline() {
    return this.property(
      () => this.#traits.outline && { ...this.#traits.outline },
      (value: Color | null) => this.#write("outline", value && toRgba(value)),
    );
  }

  #write<Name extends keyof Traits>(name: Name, value: Traits[Name] | null): void {
    if (this.#type !== "variant")
      throw new ApiError(`Font.${name}: this font is shared. Change a copy, made with derive().`);
    if (this.#use) throw new ApiError(`Font.${name}: this font is in use already. Change a copy, made with derive().`);
    this.#traits[name] = value ?? undefined;
  }
}

export const fontHandle = handleOf(Font, "a font, from hafen.font() or hafen.asset()");

declareVerbs(Font, "Font", {
  size: { args: [["size", nilable(between(1, MAX_SIZE))]] },
  aa: { args: [["smooth", nilable(boolean)]] },
  bold: { args: [["bold", boolean]] },
  italic: { args: [["italic", boolean]] },
  color: { args: [["color", color]] },
  outline: { args: [["color", nilable(color)]] },
});

/** The client's own fonts. A file of yours is loaded through `hafen.asset()`. A string filter matches a part of the name. */
export class Fonts extends Collection<Font> {
  readonly #byName: ReadonlyMap<string, Font>;

  constructor(scope: Scope) {
    const entries = Object.entries(BUILT_IN).map(
      ([key, name]) => [key, new Font(scope, "builtin", { name, family: familyFor(name) })] as const,
    );
    super(
      scope,
      () => entries.map(([, font]) => font),
      (font) => entries.find(([, other]) => other === font)?.[0],
    );
    this.#byName = new Map(entries);
  }

  /** One of `sans`, `serif`, `mono` and `fraktur`. */
  get(name: BuiltInName): Font {
    return this.#byName.get(name)!;
  }
}

const builtInName = oneOf(Object.keys(BUILT_IN) as BuiltInName[]);

declareVerbs(Fonts, "Fonts", {
  get: { args: [["name", { ...builtInName, expected: `${builtInName.expected} (a file is loaded by hafen.asset)` }]] },
});
