// Indexes are in UTF-16 units, and always lie between graphemes.

/** The grapheme that holds an index. */
export function graphemeAt(text: string, index: number): { readonly start: number; readonly end: number } {
  const found = new Intl.Segmenter().segment(text).containing(index);
  return found ? { start: found.index, end: found.index + found.segment.length } : { start: index, end: index };
}

export function previousGrapheme(text: string, index: number): number {
  return index > 0 ? graphemeAt(text, index - 1).start : 0;
}

export function nextGrapheme(text: string, index: number): number {
  return graphemeAt(text, index).end;
}

/** The start of the word before an index. */
export function wordStart(text: string, index: number): number {
  const backwards = Array.from(text.slice(0, index)).reverse().join("");
  return index - wordEnd(backwards, 0);
}

/** The end of the word after an index. */
export function wordEnd(text: string, index: number): number {
  return index + /^[^\p{L}\p{Nd}\p{M}]*[\p{L}\p{Nd}\p{M}]*/u.exec(text.slice(index))![0].length;
}
