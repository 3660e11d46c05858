import { X509Certificate } from "node:crypto";
import { readFile } from "node:fs/promises";
import { messageOf } from "../base/errors.ts";
import type { LaunchSettings } from "../host/gateway.ts";
import { OFFICIAL_HOST, parseAddress } from "../host/net/address.ts";
import { secretFromHex } from "../host/server-profile.ts";

export interface ServerOptions {
  readonly server?: string;
  readonly user?: string;
  readonly certificate?: string;
  readonly resources?: string;
  /** What followed `--`. */
  readonly helloArgs: readonly string[];
}

/** Checks what the command line and the environment say about a server. `undefined` if they say nothing. */
export async function readLaunch(options: ServerOptions): Promise<LaunchSettings | undefined> {
  const { server, user, certificate, resources, helloArgs } = options;
  // The variables are removed, so that the browser does not inherit them.
  const { STENNESS_TOKEN: token, STENNESS_COOKIE: cookie } = process.env;
  delete process.env.STENNESS_TOKEN;
  delete process.env.STENNESS_COOKIE;
  if (server === undefined && (certificate ?? resources) !== undefined) {
    throw new Error("--certificate and --resources describe a server, so name it with --server.");
  }
  if (user === undefined && helloArgs.length > 0) {
    throw new Error("What follows -- goes to the server with a login, so name the account with --user.");
  }
  if (server === undefined && user === undefined) return undefined;
  if (server !== undefined) parseAddress(server);
  return {
    server: server ?? OFFICIAL_HOST,
    user,
    helloArgs,
    secret:
      user === undefined
        ? undefined
        : secretFromHex({ token, cookie }, { token: "STENNESS_TOKEN", cookie: "STENNESS_COOKIE" }),
    certificate: certificate === undefined ? undefined : await readCertificate(certificate),
    resourceUrl: resources,
  };
}

async function readCertificate(file: string): Promise<string> {
  try {
    const pem = new TextDecoder().decode(await readFile(file));
    new X509Certificate(pem);
    return pem;
  } catch (cause) {
    throw new Error(`${file} cannot be read as a PEM certificate: ${messageOf(cause)}`, { cause });
  }
}
