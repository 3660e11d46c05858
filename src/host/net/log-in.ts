import type { Report } from "../../base/errors.ts";
import { type Link, LoginError } from "../../protocol/link.ts";
import { encodeMessage } from "../../protocol/session/index.ts";
import type { Value } from "../../protocol/values/index.ts";
import { GAME_PORT, isPort } from "./address.ts";
import { type Admission, type AuthOptions, authenticate } from "./authenticate.ts";
import { openLink } from "./game-link.ts";

/** Far above any real name, and far below what a datagram holds. */
const MAX_USER_LENGTH = 256;

export type Secret = { readonly password: string } | { readonly token: Uint8Array } | { readonly cookie: Uint8Array };

export interface LoginOptions extends AuthOptions {
  /** With a cookie, the auth server is skipped and the game is sought on its host. */
  readonly secret: Secret;
  /** Where the server names no other. By default 1870. */
  readonly gamePort?: number | undefined;
  /** By default true. */
  readonly encrypt?: boolean | undefined;
  readonly helloArgs?: readonly Value[] | undefined;
  readonly userAgent?: Readonly<Record<string, string>> | undefined;
  /** Is told of malformed datagrams, and of errors thrown by the link's listener. */
  readonly report?: Report | undefined;
}

/** Fails with a `LoginError`, or with the signal's reason. `token` is there if a new one was asked for. */
export async function logIn(options: LoginOptions): Promise<{ link: Link; token?: Uint8Array }> {
  const { server, user, secret, signal, gamePort = GAME_PORT, encrypt = true, report = () => {} } = options;
  signal?.throwIfAborted();
  if (user === "") throw new LoginError("Enter a user name.");
  if (user.length > MAX_USER_LENGTH || user.includes("\0")) throw new LoginError("That cannot be a user name.");
  if (![server.port, gamePort].every(isPort)) throw new LoginError("A port must be a number from 1 to 65535.");
  const agent = Object.entries({ "conf.id": "stenness", ...options.userAgent });
  const introductions = agent.map(([key, value]) => encodeMessage({ kind: "userAgent", key, value }));

  const admission: Admission =
    "cookie" in secret
      ? { account: user, cookie: secret.cookie, gameServers: [{ host: server.host, port: gamePort }] }
      : await authenticate({ ...options, gamePort, encrypt }, secret);
  options.onProgress?.("Joining the game…");
  const link = await openLink(admission, options.helloArgs ?? [], { encrypt, introductions, report }, signal);
  return admission.token ? { link, token: admission.token } : { link };
}
