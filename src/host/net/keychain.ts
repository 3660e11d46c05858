/** Named secrets that the operating system keeps. Any call may fail. */
export interface Keychain {
  get(name: string): Promise<string | undefined>;
  set(name: string, secret: string): Promise<void>;
  delete(name: string): Promise<void>;
}

const SERVICE = "Stenness";
/** The system may be asking the user to unlock the keychain. */
const KEYCHAIN_LIMIT = 60_000;

export function systemKeychain(): Keychain {
  const entry = async (name: string) => {
    const { AsyncEntry } = await import("@napi-rs/keyring");
    // Linux's other store, in the kernel, forgets everything at a restart.
    return new AsyncEntry(SERVICE, name, { linux: { store: "secret-service" } });
  };
  const limit = (): AbortSignal => AbortSignal.timeout(KEYCHAIN_LIMIT);
  return {
    get: async (name) => (await (await entry(name)).getPassword(limit())) ?? undefined,
    set: async (name, secret) => (await entry(name)).setPassword(secret, limit()),
    delete: async (name) => void (await (await entry(name)).deleteCredential(limit())),
  };
}
