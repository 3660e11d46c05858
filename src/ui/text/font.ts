export interface Font {
  /** `"sans"`, `"serif"`, `"mono"`, or a family that the platform has loaded. */
  readonly family: string;
  /** In design pixels. */
  readonly size: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
}

export interface FontFile {
  /** As a package specifier. */
  readonly specifier: string;
  /** The specifier's last part. */
  readonly fileName: string;
  /** The family to register the file under. Each file has its own: Node's canvas keeps one file to a name. */
  readonly family: string;
  readonly weight: string;
  readonly style: string;
}

const SCRIPTS = ["latin", "latin-ext", "cyrillic"];

const FAMILIES = [
  { name: "sans", source: "fira-sans", generic: "sans-serif", cuts: ["400-normal", "700-normal", "400-italic"] },
  { name: "serif", source: "alegreya", generic: "serif", cuts: ["400-normal", "700-normal"] },
  { name: "mono", source: "fira-mono", generic: "monospace", cuts: ["400-normal"] },
];

/** Every font file that a platform loads before it draws or measures. */
export const FONT_FILES: readonly FontFile[] = FAMILIES.flatMap(({ source, cuts }) =>
  SCRIPTS.flatMap((script) =>
    cuts.map((cut) => {
      const fileName = `${source}-${script}-${cut}.woff2`;
      const specifier = `@fontsource/${source}/files/${fileName}`;
      return {
        specifier,
        fileName,
        family: `${source}-${script}-${cut}`,
        weight: cut.slice(0, 3),
        style: cut.slice(4),
      };
    }),
  ),
);

/** A weight or slant that has no file is left for the canvas to imitate. */
export function cssFont({ family, size, bold, italic }: Font, scale: number): string {
  const known = FAMILIES.find(({ name }) => name === family);
  const { source, generic, cuts } = known ?? FAMILIES[0]!;
  const cut = [bold && "700-normal", italic && "400-italic"].find((cut) => cut && cuts.includes(cut)) ?? cuts[0];
  const custom = known ? "" : `"${family.replace(/[^\w -]/g, "")}",`;
  const stack = SCRIPTS.map((script) => `${source}-${script}-${cut}`).join();
  return `${italic ? "italic " : ""}${bold ? "bold " : ""}${size * scale}px ${custom}${stack},${generic}`;
}

/** Our nearest family to one that the server names, such as `Monospaced`. */
export function familyFor(name: string): string {
  if (/mono|courier/i.test(name)) return "mono";
  return /^serif|fraktur|times/i.test(name) ? "serif" : "sans";
}

// Vertical metrics follow from the size alone, so that heights are the same in the page, in Node and with no fonts.

export function ascentOf(font: Font): number {
  return Math.round(font.size * 0.97);
}

export function lineHeightOf(font: Font): number {
  return Math.round(font.size * 1.25);
}
