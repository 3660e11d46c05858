import { join } from "node:path";
import * as v from "valibot";
import { messageOf, type Report } from "../base/errors.ts";
import { ObservedPreferences } from "../client/preferences.ts";
import { readFileIfPresent, writeFileAtomically } from "./atomic-file.ts";

const FORMAT = 1;
const Stored = v.object({ format: v.literal(FORMAT), values: v.record(v.string(), v.string()) });

/** Changes are gathered for this long, so that dragging a window is one write. */
const SAVE_DELAY_MILLISECONDS = 500;

export interface PreferenceFile {
  readonly preferences: ObservedPreferences;
  /** Saves what is not yet saved. */
  flush(): Promise<void>;
}

/**
 * A file that cannot be read (damaged, or from a newer Stenness) is reported and never written over.
 * Only changed keys are saved, over a fresh read, so that two clients on one folder keep each other's.
 */
export async function openPreferences(home: string, report: Report): Promise<PreferenceFile> {
  const path = join(home, "preferences.json");
  const complain = (error: unknown): void => report("preferences", error);
  const preferences = new ObservedPreferences(Object.entries((await read(path).catch(complain)) ?? {}));
  const unsaved = new Map<string, string | undefined>();
  let saving = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  async function save(): Promise<void> {
    if (unsaved.size === 0) return;
    const changes = Object.fromEntries(unsaved);
    // JSON leaves out the keys that were deleted.
    const values = { ...(await read(path)), ...changes };
    await writeFileAtomically(path, `${JSON.stringify({ format: FORMAT, values }, null, 2)}\n`);
    for (const [key, value] of Object.entries(changes)) if (unsaved.get(key) === value) unsaved.delete(key);
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    saving = saving.then(save).catch(complain);
    return saving;
  }

  preferences.onChange(({ key, value }) => {
    unsaved.set(key, value);
    timer ??= setTimeout(flush, SAVE_DELAY_MILLISECONDS);
  });
  return { preferences, flush };
}

async function read(path: string): Promise<Record<string, string>> {
  const bytes = await readFileIfPresent(path);
  if (!bytes) return {};
  try {
    const stored: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), stored)) {
      throw new Error("it is from a newer version of Stenness");
    }
    return v.parse(Stored, stored).values;
  } catch (cause) {
    throw new Error(`${path} is left as it is, and nothing is remembered: ${messageOf(cause)}`, { cause });
  }
}
