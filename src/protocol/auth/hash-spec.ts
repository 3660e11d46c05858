import { type Args, type Value, WireError } from "../values/index.ts";

/** How the server wants a password hashed. Every `...Log2` is a power of two's exponent, and memory is in KiB. */
export type HashSpec =
  | { readonly name: "sha256" }
  | { readonly name: "pbkdf2"; readonly roundsLog2: number; readonly salt: Uint8Array }
  | {
      readonly name: "argon2";
      readonly passes: number;
      readonly memoryLog2: number;
      readonly lanes: number;
      readonly salt: Uint8Array;
    }
  | { readonly name: "pfcrypt"; readonly roundsLog2: number; readonly memoryLog2: number; readonly salt: Uint8Array };

// A server that is asked for a login chooses the cost. These caps lie far above what is recommended for logins, and
// keep the dearest hash near half a minute and within 1 GiB.
const MAX_PBKDF2_ROUNDS_LOG2 = 23;
const MAX_MEMORY_LOG2 = 20;
const MAX_ARGON2_WORK_LOG2 = 22;
const MAX_ARGON2_LANES = 255;
const MAX_PFCRYPT_WORK_LOG2 = 20;

/** Refuses an unknown hash, and a cost above the caps with the kind `limit`. */
export function decodeHashSpec(args: Args): HashSpec {
  const spec = readSpec(args);
  if (Object.values(spec).some((value) => typeof value === "number" && value < 0)) {
    throw new WireError("format", `a cost of the ${spec.name} hash is negative`);
  }
  if (!isAffordable(spec)) {
    throw new WireError("limit", `the ${spec.name} hash that it asks for would take too much time or memory`);
  }
  return spec;
}

function readSpec(args: Args): HashSpec {
  const name = args.string(0);
  switch (name) {
    case "sha256":
      return { name };
    case "pbkdf2":
      return { name, roundsLog2: args.integer(1), salt: args.bytes(2) };
    case "argon2":
      return {
        name,
        passes: args.integer(1),
        memoryLog2: args.integer(2),
        lanes: args.integer(3),
        salt: args.bytes(4),
      };
    case "pfcrypt":
      return { name, roundsLog2: args.integer(1), memoryLog2: args.integer(2), salt: args.bytes(3) };
    default:
      throw new WireError("format", `the password hash ${JSON.stringify(name.slice(0, 40))} is unknown`);
  }
}

function isAffordable(spec: HashSpec): boolean {
  switch (spec.name) {
    case "sha256":
      return true;
    case "pbkdf2":
      return spec.roundsLog2 <= MAX_PBKDF2_ROUNDS_LOG2;
    case "argon2":
      return (
        spec.memoryLog2 <= MAX_MEMORY_LOG2 &&
        spec.lanes <= MAX_ARGON2_LANES &&
        Math.log2(spec.passes) + spec.memoryLog2 <= MAX_ARGON2_WORK_LOG2
      );
    case "pfcrypt":
      // Whatever its rounds, it goes through its memory about eight times.
      return Math.max(spec.roundsLog2, 3) + spec.memoryLog2 <= MAX_PFCRYPT_WORK_LOG2;
  }
}

export function encodeHashSpec(spec: HashSpec): Value[] {
  switch (spec.name) {
    case "sha256":
      return [spec.name];
    case "pbkdf2":
      return [spec.name, spec.roundsLog2, spec.salt];
    case "argon2":
      return [spec.name, spec.passes, spec.memoryLog2, spec.lanes, spec.salt];
    case "pfcrypt":
      return [spec.name, spec.roundsLog2, spec.memoryLog2, spec.salt];
  }
}
