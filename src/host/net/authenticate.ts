import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import type { TLSSocket } from "node:tls";
import { messageOf } from "../../base/errors.ts";
import { type Address, AuthClient } from "../../protocol/auth/client.ts";
import { AuthRefusal, FrameSplitter } from "../../protocol/auth/frames.ts";
import { LoginError } from "../../protocol/link.ts";
import { ArgumentError, WireError } from "../../protocol/values/index.ts";
import { prehashOffThread } from "./prehash-off-thread.ts";
import { connectSecurely } from "./secure-connect.ts";
import { type Authority, authoritiesFromPem, loginAuthority } from "./trust.ts";
import { type Limit, within } from "./waiting.ts";

const REPLY_LIMIT: Limit = { milliseconds: 20_000, sentence: "The login server stopped answering." };

/** The server no longer takes this token, so it is of no use to keep. */
export class TokenRefusedError extends LoginError {}

export interface AuthOptions {
  readonly server: Address;
  /** PEM. It is trusted instead of the official authority. */
  readonly certificate?: string | undefined;
  readonly user: string;
  /** Asks for a token that replaces the password from now on. */
  readonly remember?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Is told of each step, in a sentence for the player. */
  readonly onProgress?: ((sentence: string) => void) | undefined;
}

/** What opens a game session. */
export interface Admission {
  readonly account: string;
  readonly cookie: Uint8Array;
  readonly gameServers: readonly Address[];
  readonly alias?: string | undefined;
  readonly token?: Uint8Array | undefined;
  /** A game server at this address is tried first. */
  readonly preferredIp?: string;
}

export async function authenticate(
  options: AuthOptions & { readonly gamePort: number; readonly encrypt: boolean },
  secret: { readonly password: string } | { readonly token: Uint8Array },
): Promise<Admission> {
  const { server, user, signal, onProgress } = options;
  const authorities = authoritiesFor(options.certificate);
  onProgress?.(`Connecting to ${server.host}…`);
  const connection = await connectSecurely(server, authorities, signal);
  const replies = framesFrom(connection.socket);
  const client = new AuthClient({
    async exchange(frame) {
      signal?.throwIfAborted();
      connection.socket.write(frame);
      return (await within(replies.next(), REPLY_LIMIT, signal)).value;
    },
    prehash: (password, spec) => prehashOffThread(password, spec, signal),
    randomBytes,
  });
  try {
    onProgress?.("password" in secret ? "Checking the password…" : "Checking the remembered login…");
    const account = await ("password" in secret
      ? client.logInWithPassword(user, secret.password)
      : client.logInWithToken(user, secret.token).catch(asTokenRefusal));
    const cookie = await client.cookie();
    const alias = options.encrypt ? await client.alias() : undefined;
    const wantsToken = options.remember && "password" in secret;
    const token = wantsToken ? await client.makeToken(undefined, `Stenness on ${hostname()}`) : undefined;
    const defaults = { host: server.host, port: options.gamePort };
    const hosts = await client.hosts(defaults);
    return {
      account,
      cookie,
      alias,
      token,
      gameServers: hosts.length > 0 ? hosts : [defaults],
      preferredIp: connection.ip,
    };
  } catch (error) {
    throw asLoginError(error);
  } finally {
    connection.close();
  }
}

function authoritiesFor(certificate: string | undefined): Authority[] {
  try {
    return certificate === undefined ? [loginAuthority()] : authoritiesFromPem(certificate);
  } catch (error) {
    throw new LoginError(`The certificate to trust cannot be read: ${messageOf(error)}.`);
  }
}

/** It reads only when asked, so a server that keeps talking fills no memory. */
async function* framesFrom(socket: TLSSocket): AsyncGenerator<Uint8Array, never> {
  const splitter = new FrameSplitter();
  try {
    for await (const chunk of socket) yield* splitter.push(chunk);
  } catch {
    // A broken connection means the same to the player as a closed one.
  }
  throw new LoginError("The login server closed the connection.");
}

function asTokenRefusal(error: unknown): never {
  if (!(error instanceof AuthRefusal)) throw error;
  throw new TokenRefusedError(`The remembered login was refused, so the password is needed. ${error.message}`.trim());
}

function asLoginError(error: unknown): unknown {
  if (error instanceof AuthRefusal) return new LoginError(error.message || "The server refused the login.");
  if (!(error instanceof WireError || error instanceof ArgumentError)) return error;
  return new LoginError(`The login could not go on with this server: ${error.message}.`);
}
