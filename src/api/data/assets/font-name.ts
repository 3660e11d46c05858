/** What a TrueType or OpenType file may start with. */
const SIGNATURES = [0x00010000, 0x4f54544f, 0x74727565];
const NAME_TABLE = 0x6e616d65;
const FAMILY = 1;
const MACINTOSH = 1;
const US_ENGLISH = 0x409;

/** The family in a font file's `name` table, in English if it has that. Throws if the file is no font. */
export function familyNameOf(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  /** The offsets of `count` records of one size. */
  const records = (first: number, count: number, size: number): number[] =>
    Array.from({ length: count }, (_, index) => first + index * size);
  let family: string | undefined;
  try {
    const tables = SIGNATURES.includes(view.getUint32(0)) ? records(12, view.getUint16(4), 16) : [];
    const table = view.getUint32((tables.find((at) => view.getUint32(at) === NAME_TABLE) ?? bytes.length) + 8);
    const names = records(table + 6, view.getUint16(table + 2), 12).filter((at) => view.getUint16(at + 6) === FAMILY);
    const name = names.find((at) => view.getUint16(at + 4) === US_ENGLISH) ?? names[0] ?? bytes.length;
    const start = table + view.getUint16(table + 4) + view.getUint16(name + 10);
    const encoding = view.getUint16(name) === MACINTOSH ? "macintosh" : "utf-16be";
    family = new TextDecoder(encoding).decode(bytes.subarray(start, start + view.getUint16(name + 8)));
  } catch {
    // Something that should be there lies past the end.
  }
  if (!family) throw new Error("it is not a TrueType or OpenType font");
  return family;
}
