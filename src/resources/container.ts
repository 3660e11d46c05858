import { Reader, WireError } from "../protocol/values/index.ts";

export const SIGNATURE = "Haven Resource 1";

/** The largest real resources are a few megabytes of sound. */
export const MAX_RESOURCE_BYTES = 64 * 1024 * 1024;

/** Real files have a few hundred at most. Each layer costs far more memory than the five bytes that declare it. */
const MAX_LAYERS = 16_384;

/** A layer as the file holds it. */
export interface RawLayer {
  readonly type: string;
  readonly data: Uint8Array;
}

export interface Container {
  readonly version: number;
  readonly layers: readonly RawLayer[];
}

/** Splits a `.res` file into layers, as views of `bytes`. Throws if it is not one, or ends inside a layer. */
export function readContainer(bytes: Uint8Array): Container {
  if (bytes.length > MAX_RESOURCE_BYTES) throw new WireError("limit", `it is over ${MAX_RESOURCE_BYTES} bytes long`);
  if (String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) !== SIGNATURE) {
    throw new WireError("format", `it does not begin with the signature "${SIGNATURE}"`);
  }
  const reader = new Reader(bytes);
  reader.skip(SIGNATURE.length);
  const version = reader.uint16();
  const layers: RawLayer[] = [];
  while (!reader.atEnd) {
    if (layers.length === MAX_LAYERS) throw new WireError("limit", `it has more than ${MAX_LAYERS} layers`);
    layers.push({ type: reader.string(), data: reader.bytes(reader.int32()) });
  }
  return { version, layers };
}
