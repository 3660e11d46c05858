export type { Address } from "../../protocol/auth/client.ts";
export { AUTH_PORT, formatAddress, GAME_PORT, OFFICIAL_HOST, parseAddress } from "./address.ts";
export { TokenRefusedError } from "./authenticate.ts";
export type { Keychain } from "./keychain.ts";
export { type LoginOptions, logIn, type Secret } from "./log-in.ts";
export { type RememberedLogin, TokenStore } from "./token-store.ts";
