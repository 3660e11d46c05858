import { Reader, Writer } from "../../protocol/values/index.ts";

/** Also the page size of a new store, so that a changed page is one changed block. */
export const BLOCK_BYTES = 4096;

/**
 * A file in memory that remembers which of its blocks were written.
 * A batch of changes is the file's length, then any number of blocks, each after its index. Numbers are int32.
 */
export class FileImage {
  /** A hole reads as zeros. */
  readonly #blocks: (Uint8Array | undefined)[] = [];
  readonly #written = new Set<number>();
  #length = 0;
  #changed = false;

  constructor(bytes: Uint8Array) {
    this.write(0, bytes);
    this.markSaved();
  }

  get length(): number {
    return this.#length;
  }

  get changed(): boolean {
    return this.#changed;
  }

  /** What lies past the end reads as zeros. */
  read(offset: number, target: Uint8Array): void {
    for (let done = 0; done < target.length; ) {
      const start = (offset + done) % BLOCK_BYTES;
      const count = Math.min(BLOCK_BYTES - start, target.length - done);
      const block = this.#blocks[Math.floor((offset + done) / BLOCK_BYTES)];
      if (block) target.set(block.subarray(start, start + count), done);
      else target.fill(0, done, done + count);
      done += count;
    }
  }

  write(offset: number, source: Uint8Array): void {
    for (let done = 0; done < source.length; ) {
      const index = Math.floor((offset + done) / BLOCK_BYTES);
      const start = (offset + done) % BLOCK_BYTES;
      const count = Math.min(BLOCK_BYTES - start, source.length - done);
      this.#blocks[index] ??= new Uint8Array(BLOCK_BYTES);
      this.#blocks[index].set(count === source.length ? source : source.subarray(done, done + count), start);
      this.#written.add(index);
      done += count;
    }
    this.#length = Math.max(this.#length, offset + source.length);
    this.#changed = true;
  }

  resize(length: number): void {
    this.#blocks.length = Math.ceil(length / BLOCK_BYTES);
    this.#length = length;
    this.#changed = true;
  }

  /** A copy of the whole file. */
  toBytes(): Uint8Array {
    const bytes = new Uint8Array(this.#length);
    this.read(0, bytes);
    return bytes;
  }

  /** What was written since `markSaved`, as one batch. */
  changes(): Uint8Array {
    const writer = new Writer(4 + this.#written.size * (4 + BLOCK_BYTES)).int32(this.#length);
    for (const index of this.#written) {
      const block = this.#blocks[index];
      if (block) writer.int32(index).bytes(block);
    }
    return writer.finish();
  }

  markSaved(): void {
    this.#written.clear();
    this.#changed = false;
  }

  apply(changes: Uint8Array): void {
    const reader = new Reader(changes);
    const length = reader.int32();
    while (!reader.atEnd) this.write(reader.int32() * BLOCK_BYTES, reader.bytes(BLOCK_BYTES));
    this.resize(length);
  }
}
