import { createPrivateKey, X509Certificate } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { LOOPBACK } from "./listening.ts";

const FORMAT = 1;
/** It stands before the PEM blocks. A file without it is of format 1. */
const FORMAT_LINE = /^Format: (\d+)/;

const DAY = 24 * 60 * 60 * 1000;
const LIFETIME = 3650 * DAY;

/** What the auth server proves itself with, in PEM. */
export interface Identity {
  readonly key: string;
  readonly certificate: string;
  readonly certificateFile: string;
}

/**
 * Reads the folder's key and certificate, or makes them if they are missing, damaged or out of date. The two share a
 * file, and the public copy is named after its fingerprint. So however two processes race, each has a pair that
 * matches and a public copy that is its own, and a torn file is only a damaged one.
 */
export async function loadIdentity(folder: string): Promise<Identity> {
  const privateFile = join(folder, "identity.pem");
  let pem = await readFile(privateFile, "utf8").catch(() => "");
  if (Number(FORMAT_LINE.exec(pem)?.[1]) > FORMAT) {
    throw new Error(`${privateFile} is from a newer version of Stenness. Update, or delete it to have a new one made.`);
  }
  if (!isUsable(pem)) {
    pem = await makeIdentity();
    await mkdir(folder, { recursive: true, mode: 0o700 });
    // The mode applies only to a file that is new.
    await rm(privateFile, { force: true });
    await writeFile(privateFile, pem, { mode: 0o600 });
  }
  const parsed = new X509Certificate(pem);
  const certificate = parsed.toString();
  const fingerprint = parsed.fingerprint256.replaceAll(":", "").slice(0, 12).toLowerCase();
  const certificateFile = resolve(folder, `practice-${fingerprint}.crt`);
  const published = await readFile(certificateFile, "utf8").catch(() => "");
  if (published !== certificate) await writeFile(certificateFile, certificate);
  return { key: pem, certificate, certificateFile };
}

function isUsable(pem: string): boolean {
  try {
    const certificate = new X509Certificate(pem);
    const now = Date.now();
    const isCurrent = Date.parse(certificate.validFrom) <= now && now + DAY < Date.parse(certificate.validTo);
    return isCurrent && certificate.checkPrivateKey(createPrivateKey(pem)) && certificate.verify(certificate.publicKey);
  } catch {
    return false;
  }
}

async function makeIdentity(): Promise<string> {
  const { generate } = await import("selfsigned");
  const made = await generate([{ name: "commonName", value: "Stenness practice server" }], {
    keyType: "ec",
    algorithm: "sha256",
    notBeforeDate: new Date(Date.now() - DAY),
    notAfterDate: new Date(Date.now() + LIFETIME),
    extensions: [
      { name: "basicConstraints", cA: false },
      { name: "extKeyUsage", serverAuth: true },
      {
        name: "subjectAltName",
        altNames: [
          { type: 2, value: "localhost" },
          { type: 7, ip: LOOPBACK },
        ],
      },
    ],
  });
  return `Format: ${FORMAT}\n${made.private.trim()}\n${made.cert.trim()}\n`;
}
