import { createPublicKey, type KeyObject, X509Certificate } from "node:crypto";
import { isIP } from "node:net";
import type { DetailedPeerCertificate, TLSSocket } from "node:tls";

/** A key that may issue certificates, or one certificate that is trusted only as itself. */
export type Authority = KeyObject | X509Certificate;

/**
 * "Haven Authentication Issuing Authority". Its certificate is an intermediate that expired in 2022, which OpenSSL
 * refuses as an anchor, so the key is pinned and the chain is checked here.
 */
const LOGIN_KEY = `
  MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAyDMdpj6sqsNdH4dMAbPkYRH/KS3isy8Uu8P728G3qjeuf7FtI5XkYwgWkxzdUaPo53yg
  FphnFVkWr670yXpG1F/4irU3/s15gECX1gs1wRaT4rTkydFq3TNX/d1LxHC6IpKVXF9oF21ruGJtecHibGns4cCGZAZgqUk7xHeAOV76u0RkSYTx
  gmclGYyKWC0KmvQF++XdYFPLCNIeM/yfLaB1XhO3mj9rn1i3Sk209NLebghAFpco+EmSi3ugigjVSrzBUENFVkJlemqfejkbxPlNWvBAejNR3ti2
  8MIbXDw6LMkQwhTaYqdeKXIDb+f+IwTS74BL/vLaO+A4vERyMQIDAQAB`;

/** "dolda2000.com", which signs for the official resource server. */
const RESOURCE_KEY = `
  MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAtxHnwtJsMG38FfE09TZW6qdHmvFzseZZGRfYMvaUZehuS/dl5c1k2gI8hhFrl9uQZqrV
  iIX6Jl5gTZb+vW0Acu+ptyYCy6dvA9mWmlHWxAjpxVWrOZvn7HJMKia1J4QMUYHopEvAoBj65DmF0F/Fcls8a1wHnMp/QMzrqjU7/WibtJLlol3M
  5IBwVn7GGAS7m7UwisXmaX72WuqBGW383GLRhrOxBTRCEXPPPSSMz36/suUbXuYgRL1xNdsZPYGrZVLEQylyKx25ifRjvHfbhJXaPtDqNBTXhbn8
  qlyQkQKu0rVrFTfIK+GCRfi5x5cysbgmdTLpbyP996Vgrub9LQIDAQAB`;

/** Real chains have two or three certificates. */
const MAX_CHAIN = 8;
/** The extended key usages "TLS server" and "any". */
const SERVER_USAGES = ["1.3.6.1.5.5.7.3.1", "2.5.29.37.0"];

export function loginAuthority(): Authority {
  return publicKey(LOGIN_KEY);
}

export function resourceAuthority(): Authority {
  return publicKey(RESOURCE_KEY);
}

function publicKey(base64: string): KeyObject {
  return createPublicKey({ key: Buffer.from(base64, "base64"), format: "der", type: "spki" });
}

/** One for each certificate in the text. Throws if there is none, or one is damaged. */
export function authoritiesFromPem(pem: string): Authority[] {
  const blocks = pem.match(/-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g);
  if (!blocks) throw new Error("it holds no certificate in PEM form");
  return blocks.map((block) => new X509Certificate(block)).map((given) => (given.ca ? given.publicKey : given));
}

/**
 * Why the server behind a finished handshake is not to be trusted, or `undefined` if it is. Without `host` the name is
 * not checked. The dates of an authority itself do not count.
 */
export function distrust(socket: TLSSocket, authorities: readonly Authority[], host?: string): string | undefined {
  const chain = chainOf(socket);
  const vouched = chain.findIndex((link) => authorities.some((authority) => vouchesFor(authority, link)));
  const path = chain.slice(0, vouched + 1);
  const [leaf, ...issuers] = path;
  if (!leaf || !issuers.every((issuer, index) => issuer.ca && path[index]!.verify(issuer.publicKey))) {
    return "its certificate was not issued by a trusted authority";
  }
  const now = Date.now();
  if (!path.every((link) => now <= Date.parse(link.validTo))) return "its certificate has expired";
  if (!path.every((link) => now >= Date.parse(link.validFrom))) {
    return "its certificate is not valid yet (is this computer's clock right?)";
  }
  if (leaf.keyUsage && !leaf.keyUsage.some((usage) => SERVER_USAGES.includes(usage))) {
    return "its certificate is not meant for a server";
  }
  if (host !== undefined && !hasName(leaf, host)) return `its certificate is not for ${host}`;
  return undefined;
}

function chainOf(socket: TLSSocket): X509Certificate[] {
  const chain: X509Certificate[] = [];
  // Node links a self-signed certificate to itself, and gives an empty object where there is none.
  let link: DetailedPeerCertificate | undefined = socket.getPeerCertificate(true);
  while (link?.raw && chain.length < MAX_CHAIN) {
    chain.push(new X509Certificate(link.raw));
    link = link.issuerCertificate === link ? undefined : link.issuerCertificate;
  }
  return chain;
}

function vouchesFor(authority: Authority, certificate: X509Certificate): boolean {
  return authority instanceof X509Certificate ? authority.raw.equals(certificate.raw) : certificate.verify(authority);
}

function hasName(leaf: X509Certificate, host: string): boolean {
  const match = isIP(host) ? leaf.checkIP(host) : leaf.checkHost(host, { subject: "never", wildcards: false });
  return match !== undefined;
}
