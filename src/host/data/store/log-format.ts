import { createHash } from "node:crypto";
import { FileImage } from "../../../addons/data/file-image.ts";

// A log is the signature, a version byte, then records. A record is a kind byte, its body's length (uint32,
// little-endian), the body, and the SHA-256 of those three. A batch's body is a `FileImage` batch. A base's body is
// the SHA-256 of a database file, and says that the batches after it lead on from exactly that file.

const SIGNATURE = Buffer.from("Stenness store log\n");
const VERSION = 1;
const LOG_HEADER = Buffer.concat([SIGNATURE, Buffer.of(VERSION)]);

const Kind = { base: 1, batch: 2 } as const;
const PREFIX_BYTES = 5;
const DIGEST_BYTES = 32;

export function digestOf(bytes: Uint8Array): Buffer {
  return createHash("sha256").update(bytes).digest();
}

function record(kind: number, body: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(PREFIX_BYTES + body.length + DIGEST_BYTES);
  bytes.writeUInt32LE(body.length, bytes.writeUInt8(kind));
  bytes.set(body, PREFIX_BYTES);
  bytes.set(digestOf(bytes.subarray(0, -DIGEST_BYTES)), PREFIX_BYTES + body.length);
  return bytes;
}

export function baseRecord(digest: Buffer): Buffer {
  return record(Kind.base, digest);
}

export function batchRecord(changes: Uint8Array): Buffer {
  return record(Kind.batch, changes);
}

/** How a log starts that leads on from the file with that digest. */
export function logStart(digest: Buffer): Buffer {
  return Buffer.concat([LOG_HEADER, baseRecord(digest)]);
}

/** Up to the first one that is cut short or fails its checksum. */
function* recordsOf(log: Buffer): Generator<{ kind: number; body: Buffer }> {
  if (!log.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return;
  if ((log[SIGNATURE.length] ?? VERSION) > VERSION) throw new Error("its log is from a newer version of Stenness");
  for (let start = LOG_HEADER.length; start + PREFIX_BYTES <= log.length; ) {
    const end = start + PREFIX_BYTES + log.readUInt32LE(start + 1);
    if (!digestOf(log.subarray(start, end)).equals(log.subarray(end, end + DIGEST_BYTES))) return;
    yield { kind: log[start]!, body: log.subarray(start + PREFIX_BYTES, end) };
    start = end + DIGEST_BYTES;
  }
}

interface Replay {
  /** It counts as changed if the log held anything that the file lacked. */
  readonly image: FileImage;
  /** The log has batches, but for some other file than this one. They were not applied. */
  readonly foreign: boolean;
}

/** The database that a file and its log make together. `digest` is the file's. */
export function replay(file: Uint8Array, digest: Buffer, log: Buffer | undefined): Replay {
  const records = log ? [...recordsOf(log)] : [];
  const base = records.findLastIndex(({ kind, body }) => kind === Kind.base && body.equals(digest));
  const batches = records.slice(base + 1).filter(({ kind }) => kind === Kind.batch);
  const image = new FileImage(file);
  if (base >= 0) for (const { body } of batches) image.apply(body);
  return { image, foreign: base < 0 && batches.length > 0 };
}
