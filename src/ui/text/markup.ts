import { type Rgba, rgba } from "../../base/color.ts";

export interface RunStyle {
  readonly font?: string;
  readonly size?: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly underline?: boolean;
  readonly color?: Rgba;
  readonly background?: Rgba;
}

/** A picture's height, where the markup gives one. Lines win over ascents, and ascents over pixels. */
export interface PictureHeight {
  pixels?: number;
  lines?: number;
  ascents?: number;
}

export type Run =
  | { readonly kind: "text"; readonly text: string; readonly style: RunStyle }
  | { readonly kind: "break"; readonly style: RunStyle }
  | { readonly kind: "picture"; readonly name: string; readonly height: PictureHeight; readonly style: RunStyle };

const PROBLEMS = {
  name: "a tag name should follow $",
  bracket: "a [ is never closed",
  brace: "a { should follow the tag",
  trailing: "text follows a } that closes nothing",
  argument: "a tag's argument is missing, not a number or out of range",
} as const;

export class MarkupError extends Error {
  override readonly name = "MarkupError";

  constructor(
    readonly kind: keyof typeof PROBLEMS,
    offset: number,
  ) {
    super(`${PROBLEMS[kind]} at offset ${offset}`);
  }
}

/** Makes text show as it is when put into markup. */
export function quoteMarkup(text: string): string {
  return text.replace(/[${}]/g, "$$$&");
}

/** Markup that shows `markup` in a colour. */
export function colorMarkup({ r, g, b, a }: Rgba, markup: string): string {
  return `$col[${r},${g},${b},${a}]{${markup}}`;
}

/** The runs of plain text: its lines, with breaks between them. */
export function plainRuns(text: string): Run[] {
  return parseMarkup(quoteMarkup(text));
}

/** Reads `$tag[arguments]{content}`. An unknown tag changes nothing. Throws `MarkupError`. */
export function parseMarkup(source: string): Run[] {
  const runs: Run[] = [];
  const outer: RunStyle[] = [];
  let style: RunStyle = {};
  let offset = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    const match = pattern.exec(source);
    if (match) offset = pattern.lastIndex;
    return match;
  };
  const fail = (kind: MarkupError["kind"]): never => {
    throw new MarkupError(kind, offset);
  };

  while (offset < source.length) {
    const literal = take(/([^$}\n]+)|\$([${}])/y);
    if (literal) {
      const text = literal[1] ?? literal[2]!;
      const last = runs.at(-1);
      if (last?.kind === "text" && last.style === style) runs[runs.length - 1] = { ...last, text: last.text + text };
      else runs.push({ kind: "text", text, style });
    } else if (take(/\n/y)) {
      runs.push({ kind: "break", style });
    } else if (take(/\}/y)) {
      style = outer.pop() ?? (offset < source.length ? fail("trailing") : style);
    } else {
      const tag = (take(/\$[ \t\r\n]*([\w:$.-]+)[ \t\r\n]*/y) ?? fail("name"))[1]!;
      const args = take(/\[/y) ? splitArguments((take(/([^\]]*)\]/y) ?? fail("bracket"))[1]!) : [];
      const bad = (): never => fail("argument");
      if (tag === "img") {
        runs.push({ kind: "picture", name: args[0] ?? bad(), height: heightOf(args.slice(1), bad), style });
      } else {
        outer.push(style);
        style = { ...style, ...styleOf(tag, args, bad) };
        if (!take(/[ \t\r\n]*\{/y)) fail("brace");
      }
    }
  }
  return runs;
}

/** Empty arguments at the end do not count, unless there is no comma at all. */
function splitArguments(list: string): string[] {
  const args = list.split(",");
  if (list !== "") while (args.at(-1) === "") args.pop();
  return args;
}

function styleOf(tag: string, args: readonly string[], bad: () => never): RunStyle {
  const size = (index: number): number => Math.fround(decimal(args[index], bad));
  const channel = (index: number): number => {
    const value = /^[+-]?\d+$/.test(args[index] ?? "") ? Number(args[index]) : -1;
    return value >= 0 && value <= 255 ? value | 0 : bad();
  };
  const color = (): Rgba => rgba(channel(0), channel(1), channel(2), args.length > 3 ? channel(3) : 255);
  switch (tag) {
    case "font":
      return { font: args[0] ?? bad(), ...(args.length > 1 && { size: size(1) }) };
    case "size":
      return { size: size(0) };
    case "b":
      return { bold: true };
    case "i":
      return { italic: true };
    case "u":
      return { underline: true };
    case "col":
      return { color: color() };
    case "bg":
      return { background: color() };
    default:
      return {};
  }
}

function heightOf(options: readonly string[], bad: () => never): PictureHeight {
  const height: PictureHeight = {};
  for (const option of options) {
    if (!option.startsWith("h=")) continue;
    if (option.endsWith("ln")) height.lines = decimal(option.slice(2, -2), bad);
    else if (option.endsWith("bl")) height.ascents = decimal(option.slice(2, -2), bad);
    else height.pixels = decimal(option.slice(2), bad);
  }
  return height;
}

/** The server's numbers are Java's, which may end in `f` or `d`. */
function decimal(text: string | undefined, bad: () => never): number {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?[fd]?$/i.test(text?.trim() ?? "") ? Number.parseFloat(text!) : bad();
}
