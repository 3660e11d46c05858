import { createHmac, createPrivateKey, createSecretKey, generateKeyPairSync, type KeyObject, sign } from "node:crypto";
import { encodeList, ValueMap } from "../../protocol/values/index.ts";

/** What a session signs its requests to the game's web services with. It has no part in the transport. */
export class SigningKey {
  /** The payload of the session's first message: the public key as a JWK. */
  readonly announcement: Uint8Array;
  #key: KeyObject;

  /** `privateKey` is on the curve P-256. */
  constructor(privateKey: KeyObject = freshKey()) {
    const { x, y } = privateKey.export({ format: "jwk" });
    const jwk = { kty: "EC", crv: "P-256", alg: "ES256", x: unpadded(x!), y: unpadded(y!) };
    this.announcement = encodeList([ValueMap.of(jwk)]);
    this.#key = privateKey;
  }

  /** From now on, signs with HMAC-SHA-256 under this key from the server. */
  replace(secret: Uint8Array): void {
    this.#key = createSecretKey(secret);
  }

  /** An ES256 signature is r, then s. */
  sign(message: Uint8Array): Uint8Array {
    if (this.#key.type === "secret") return createHmac("sha256", this.#key).update(message).digest();
    return sign("sha256", message, { key: this.#key, dsaEncoding: "ieee-p1363" });
  }
}

/** By way of PEM, because exporting a generated key object as a JWK can deadlock Node during a garbage collection. */
function freshKey(): KeyObject {
  const { privateKey } = generateKeyPairSync("ec", {
    namedCurve: "P-256",
    privateKeyEncoding: { type: "sec1", format: "pem" },
    publicKeyEncoding: { type: "spki", format: "pem" },
  });
  return createPrivateKey(privateKey);
}

/** The official client leaves out a coordinate's leading zero bytes, so that is what the server is known to take. */
function unpadded(coordinate: string): string {
  const bytes = Buffer.from(coordinate, "base64url");
  return bytes.subarray(bytes.findIndex((byte) => byte !== 0)).toString("base64url");
}
