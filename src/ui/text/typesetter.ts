import { clamp } from "../../base/geometry.ts";
import type { Picture } from "../paint/picture.ts";
import { ascentOf, type Font, familyFor, lineHeightOf } from "./font.ts";
import { MarkupError, type PictureHeight, parseMarkup, plainRuns, type Run, type RunStyle } from "./markup.ts";
import type { TextMeasure } from "./measure.ts";
import { type PicturePiece, TextBlock, type TextPiece, type TextStyle } from "./text-block.ts";

export interface LayoutOptions {
  /** Wraps at this width. */
  readonly width?: number;
  /** Reads the text as markup. Bad markup shows literally. */
  readonly markup?: boolean;
  /** Centres each line in the block. */
  readonly centred?: boolean;
  /** A picture that is not given takes no room. */
  readonly picture?: (name: string) => Picture | undefined;
}

/** Markup comes from other players too, and must not be able to ask for letters or pictures of any size. */
const LARGEST_FONT = 128;
const TALLEST_PICTURE = 1024;
/** Many screens full. The rest of a text is left out. */
const MAX_CHARACTERS = 200_000;

/** Spaces, or what must stay on one line: a word up to a hyphen, or one character of a script written without spaces. */
const UNBROKEN = / +|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^ \p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}-]+-?|-/gu;
const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;

type Mutable<T> = { -readonly [K in keyof T]: T[K] };
type Ink = Omit<TextPiece, "text" | "x" | "baseline" | "w">;

/** Measures and lays out text. */
export class Typesetter {
  /** The families of loaded font files, by the names that markup knows them by. */
  readonly families = new Map<string, string>();

  constructor(private readonly measure: TextMeasure) {}

  /** In design pixels, not rounded. */
  width(text: string, font: Font): number {
    return this.measure.width(text, font);
  }

  /** One line, with no markup. */
  line(text: string, style: TextStyle): TextBlock {
    return this.#line(style.wording?.(text) ?? text, style);
  }

  #line(text: string, style: TextStyle): TextBlock {
    const { font, color } = style;
    const w = this.measure.width(text, font);
    return new TextBlock(Math.ceil(w), lineHeightOf(font), style, [
      { text, x: 0, baseline: ascentOf(font), w, font, color },
    ]);
  }

  layout(source: string, style: TextStyle, options: LayoutOptions = {}): TextBlock {
    const text = (style.wording?.(source) ?? source).slice(0, MAX_CHARACTERS);
    const limit = options.width !== undefined && options.width > 0 ? options.width : Number.POSITIVE_INFINITY;
    if (!options.markup && !text.includes("\n")) {
      const line = this.#line(text, style);
      if (line.w <= limit) return line;
    }
    const lines = new Lines(this.measure, limit, style);
    for (const run of options.markup ? runsOf(text) : plainRuns(text)) {
      const ink = inkOf(run.style, style, this.families);
      if (run.kind === "break") lines.end(ink.font);
      else if (run.kind === "text") lines.addText(run.text.replace(/\t/g, "    "), ink);
      else {
        const picture = options.picture?.(run.name);
        if (picture) lines.addPicture(picture, heightOf(picture, run.height, ink.font));
      }
    }
    return lines.finish(options.centred === true);
  }
}

function runsOf(markup: string): Run[] {
  try {
    return parseMarkup(markup);
  } catch (error) {
    if (error instanceof MarkupError) return plainRuns(markup);
    throw error;
  }
}

function inkOf(run: RunStyle, base: TextStyle, families: ReadonlyMap<string, string>): Ink {
  const font = {
    family: run.font === undefined ? base.font.family : (families.get(run.font) ?? familyFor(run.font)),
    size: clamp(run.size ?? base.font.size, 1, LARGEST_FONT),
    bold: run.bold ?? base.font.bold,
    italic: run.italic ?? base.font.italic,
  };
  return { font, color: run.color ?? base.color, background: run.background, underline: run.underline };
}

function heightOf(picture: Picture, { lines = -1, ascents = -1, pixels = -1 }: PictureHeight, font: Font): number {
  const asked = [lines * lineHeightOf(font), ascents * ascentOf(font), pixels].find((height) => height >= 0);
  return Math.min(Math.round(asked ?? picture.h), TALLEST_PICTURE);
}

interface Line {
  readonly pieces: Mutable<TextPiece>[];
  readonly pictures: Mutable<PicturePiece>[];
  w: number;
}

/** Fills lines greedily, and sets everything on a line on one baseline. */
class Lines {
  readonly #done: Line[] = [];
  #line: Line = { pieces: [], pictures: [], w: 0 };
  /** Where the next thing goes. Unlike the line's width, it counts spaces at the end. */
  #x = 0;
  #y = 0;
  #lastInk: Ink | undefined;

  constructor(
    private readonly measure: TextMeasure,
    private readonly limit: number,
    private readonly style: TextStyle,
  ) {}

  addText(text: string, ink: Ink): void {
    for (const word of text.match(UNBROKEN) ?? []) {
      const w = this.measure.width(word, ink.font);
      if (w <= this.limit || word[0] === " ") this.#addWord(word, w, ink);
      else for (const part of word.match(CHARACTER) ?? []) this.#addWord(part, this.measure.width(part, ink.font), ink);
    }
  }

  #addWord(text: string, w: number, ink: Ink): void {
    const isSpace = text[0] === " ";
    if (!isSpace) this.#makeRoom(w);
    const last = this.#line.pieces.at(-1);
    if (last && this.#lastInk === ink) {
      last.text += text;
      last.w += w;
    } else {
      this.#line.pieces.push({ ...ink, text, x: this.#x, baseline: 0, w });
    }
    this.#lastInk = ink;
    this.#x += w;
    this.#line.w = isSpace ? Math.max(this.#line.w, Math.min(this.#x, this.limit)) : this.#x;
  }

  addPicture(picture: Picture, h: number): void {
    const w = Math.round((picture.bitmap.width * h) / picture.bitmap.height);
    this.#makeRoom(w);
    this.#line.pictures.push({ picture, x: this.#x, y: 0, w, h });
    this.#lastInk = undefined;
    this.#x += w;
    this.#line.w = this.#x;
  }

  #makeRoom(w: number): void {
    if (this.#x > 0 && this.#x + w > this.limit) this.end(this.style.font);
  }

  /** `font` gives the height of a line with no text. */
  end(font: Font): void {
    const { pieces, pictures } = this.#line;
    let ascent = 0;
    let descent = 0;
    for (const used of pieces.length > 0 ? pieces.map((piece) => piece.font) : [font]) {
      ascent = Math.max(ascent, ascentOf(used));
      descent = Math.max(descent, lineHeightOf(used) - ascentOf(used));
    }
    for (const picture of pictures) ascent = Math.max(ascent, picture.h - descent);
    for (const piece of pieces) piece.baseline = this.#y + ascent;
    for (const picture of pictures) picture.y = this.#y + Math.max(0, ascent + 1 - picture.h);
    this.#done.push(this.#line);
    this.#line = { pieces: [], pictures: [], w: 0 };
    this.#x = 0;
    this.#y += ascent + descent;
  }

  finish(centred: boolean): TextBlock {
    this.end(this.style.font);
    const lines = this.#done;
    const w = Math.ceil(lines.reduce((widest, line) => Math.max(widest, line.w), 0));
    for (const line of centred ? lines : []) {
      for (const thing of [...line.pieces, ...line.pictures]) thing.x += Math.floor((w - line.w) / 2);
    }
    const pieces = lines.flatMap((line) => line.pieces);
    return new TextBlock(
      w,
      this.#y,
      this.style,
      pieces,
      lines.flatMap((line) => line.pictures),
    );
  }
}
