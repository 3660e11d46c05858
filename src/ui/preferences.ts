/** Small strings that outlive the client: window places and rebound keys. */
export interface Preferences {
  get(key: string): string | undefined;
  /** `undefined` deletes. */
  set(key: string, value: string | undefined): void;
}

export function memoryPreferences(): Preferences {
  const values = new Map<string, string>();
  return {
    get: (key) => values.get(key),
    set: (key, value) => void (value === undefined ? values.delete(key) : values.set(key, value)),
  };
}
