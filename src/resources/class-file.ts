const MAGIC = 0xcafebabe;
const POOL_START = 10;
const TEXT = 1;
/** A long and a double each take two places in the pool. */
const WIDE_TAGS = [5, 6];
/** The bytes after each tag of the constant pool. Text has that many for its length, and then itself. */
const SIZES = [0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

/** What a Java class extends, with dots, such as `haven.Window`. `undefined` if the bytes are no class file. */
export function superclassName(classFile: Uint8Array): string | undefined {
  const view = new DataView(classFile.buffer, classFile.byteOffset, classFile.byteLength);
  try {
    if (view.getUint32(0) !== MAGIC) return undefined;
    const starts = [0];
    let at = POOL_START;
    while (starts.length < view.getUint16(POOL_START - 2)) {
      const tag = view.getUint8(at++);
      if (!SIZES[tag]) return undefined;
      starts.push(...(WIDE_TAGS.includes(tag) ? [at, at] : [at]));
      at += SIZES[tag] + (tag === TEXT ? view.getUint16(at) : 0);
    }
    // After the pool come the flags, the class itself, and its superclass.
    const entry = starts[view.getUint16(at + 4)];
    const text = entry && starts[view.getUint16(entry)];
    if (!text) return undefined;
    return String.fromCharCode(...classFile.subarray(text + 2, text + 2 + view.getUint16(text))).replaceAll("/", ".");
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
