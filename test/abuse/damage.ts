import fc from "fast-check";

/** For `fc.assert`. */
export const FUZZ = { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };

const place = fc.noBias(fc.nat(100_000));
const edit = (piece) => fc.record({ at: place, cut: fc.oneof(fc.nat(2), fc.nat(40)), piece });

/** One of the samples, with a few stretches cut out or replaced. */
export function damagedBytes(samples) {
  const extreme = fc.constantFrom([], [0], [0xff], [0x80], [0xff, 0xff, 0xff, 0x7f], [0xff, 0xff, 0xff, 0xff]);
  const edits = fc.array(edit(fc.oneof(extreme, fc.array(fc.nat(255), { maxLength: 4 }))), {
    minLength: 1,
    maxLength: 4,
  });
  return fc
    .tuple(fc.constantFrom(...samples), edits)
    .map(([sample, made]) => Uint8Array.from(edited([...sample], made)));
}

/** The same for text, with `words` among what is put in. */
export function damagedText(samples, words) {
  const edits = fc.array(edit(fc.oneof(fc.constantFrom("", ...words), fc.string({ unit: "binary", maxLength: 3 }))), {
    minLength: 1,
    maxLength: 6,
  });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, made]) => edited([...sample], made).join(""));
}

function edited(parts, edits) {
  for (const { at, cut, piece } of edits) parts.splice(at % (parts.length + 1), cut, ...piece);
  return parts;
}

/** What the action threw, if that is not a refusal but a slip of the parser's own. */
export function slipOf(action) {
  try {
    action();
  } catch (error) {
    return isSlip(error) ? error : undefined;
  }
}

export function isSlip(error) {
  return error instanceof TypeError || error instanceof RangeError || error instanceof ReferenceError;
}
