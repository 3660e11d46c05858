import { messageOf } from "../../../base/errors.ts";
import type { Cancel } from "../../../base/owner.ts";
import { check } from "../../core/checks.ts";
import { isPlain } from "../../core/language.ts";
import type { Scope } from "../../core/scope.ts";
import type { Parameter } from "../../core/verbs.ts";
import { decodeJson } from "../json/decode.ts";
import { encodeJson } from "../json/encode.ts";
import type { EncodingMemory } from "../json/memory.ts";
import { isReason, refusing } from "../refusing.ts";
import type { Database } from "./database.ts";
import { StoreAccess } from "./store-access.ts";

/** Nothing tells when a var changes, so it is looked over in rounds this far apart. */
const ROUND_MILLISECONDS = 500;
/** Finding that a var is too long takes long, so it is then left alone for this many rounds. */
const ROUNDS_AFTER_FAILURE = 30;
/** Just under what one value in the database can be. */
const MAX_VAR_LENGTH = 30 * 1024 * 1024;
const MAX_REMEMBERED_COMPLAINTS = 100;

const READ = "SELECT json FROM hafen_vars WHERE scope = ? AND name = ?";
const WRITE = "INSERT OR REPLACE INTO hafen_vars (scope, name, json) VALUES (?, ?, ?)";
const NAMES = "SELECT name FROM hafen_vars WHERE scope = ?";

export const VAR_NAME: Parameter<string> = [
  "name",
  check("a string that is not empty", (value) => value !== "" && typeof value === "string"),
];

interface Var {
  readonly table: object;
  /** What saving can skip: the row as it stands. Unknown after a write that may yet be rolled back. */
  saved: string | undefined;
  roundsToSkip: number;
}

type Named = readonly [name: string, known: Var];
type Encoded = readonly [name: string, known: Var, json: string];

/** The vars of one owner: the addon itself, whose key is empty, or whichever character a session plays. */
export class Vars {
  readonly #access: StoreAccess;
  readonly #vars = new Map<string, Var>();
  readonly #memory: EncodingMemory = new WeakMap();
  readonly #complaints = new Set<string>();
  /** A row could not be read. Saving would replace the only copy of it, so nothing is saved. */
  #unreadable = false;
  #stopTimer: Cancel | undefined;

  constructor(
    private readonly scope: Scope,
    private key: string,
  ) {
    this.#access = scope.single(StoreAccess);
    this.#access.beforeClose.push(() => {
      this.#stopTimer?.();
      this.save();
    });
  }

  get(verb: string, name: string): object {
    let known = this.#vars.get(name);
    if (!known) {
      const database = refusing(verb, () => this.#access.database());
      known = { table: this.scope.language.newTable(), saved: undefined, roundsToSkip: 0 };
      this.#fill(database, name, known);
      this.#vars.set(name, known);
      if (database && !database.readOnly && !this.#stopTimer) this.#awaitRound();
    }
    return known.table;
  }

  names(verb: string): string[] {
    const rows = refusing(verb, () => this.#access.database()?.trusted.query(NAMES, [this.key]) ?? []);
    return [...new Set([...rows.map(({ name }) => String(name)), ...this.#vars.keys()])].sort();
  }

  /** Saves under the old key, then fills the same tables from the new one. */
  switchTo(key: string): void {
    if (key === this.key) return;
    this.save();
    this.key = key;
    this.#unreadable = false;
    for (const [name, known] of this.#vars) this.#fill(this.#access.database(), name, known);
  }

  /** Raises on what a var cannot hold, and then writes nothing. */
  flush(verb: string): void {
    this.#access.use(verb, (database) => {
      const encoded = [...this.#vars].map(([name, known]): Encoded => [name, known, this.#encode(name, known)]);
      this.#write(database, encoded);
    });
  }

  /** Saves what can be saved, and logs the rest once. */
  save(): void {
    this.#saveSome([...this.#vars]);
  }

  #saveSome(vars: readonly Named[]): void {
    const database = vars.length > 0 ? this.#access.database() : undefined;
    if (!database || database.readOnly) return;
    const encoded: Encoded[] = [];
    for (const [name, known] of vars) {
      let firstLoss: string | undefined;
      const onLoss = (sentence: string): void => {
        firstLoss ??= sentence;
      };
      this.#attempt(`The var ${name} is`, () => encoded.push([name, known, this.#encode(name, known, onLoss)]));
      if (firstLoss) this.#complain(`The var ${firstLoss}. A placeholder is saved.`);
    }
    this.#attempt("Its vars are", () => this.#write(database, encoded));
  }

  #attempt(subject: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#complain(`${subject} not saved: ${messageOf(error)}.`);
    }
  }

  #encode(name: string, known: Var, onLoss?: (sentence: string) => void): string {
    // With `onLoss`, encoding fails only on a var that is too long.
    if (onLoss) known.roundsToSkip = ROUNDS_AFTER_FAILURE;
    const json = encodeJson(this.scope.language, known.table, {
      name,
      maxLength: MAX_VAR_LENGTH,
      onLoss,
      memory: this.#memory,
    });
    known.roundsToSkip = 0;
    return json;
  }

  #write(database: Database, encoded: readonly Encoded[]): void {
    const changed = encoded.filter(([, known, json]) => json !== known.saved);
    if (changed.length === 0 || this.#unreadable) return;
    database.atomically(() => {
      for (const [name, , json] of changed) database.trusted.exec(WRITE, [this.key, name, json]);
    });
    for (const [, known, json] of changed) known.saved = database.inTransaction ? undefined : json;
  }

  #fill(database: Database | undefined, name: string, known: Var): void {
    let data: unknown = {};
    let json: string | undefined;
    try {
      json = database?.trusted.query(READ, [this.key, name])[0]?.json?.toString();
      if (json !== undefined) data = decodeJson(this.scope, json);
      if (!isPlain(data)) throw new Error("it is not a table");
    } catch (error) {
      if (!isReason(error)) throw error;
      this.#unreadable = true;
      this.#complain(`The var ${name} cannot be read, so no var beside it is saved: ${messageOf(error)}.`);
    }
    this.scope.language.refill(known.table, isPlain(data) ? data : {});
    // A var that is only ever read makes no row.
    known.saved = json ?? encodeJson(this.scope.language, this.scope.language.newTable());
  }

  #awaitRound(): void {
    this.#stopTimer = this.scope.client.clock.after(ROUND_MILLISECONDS, () => {
      this.#saveSome([...this.#vars].filter(([, known]) => known.roundsToSkip-- <= 0));
      this.#awaitRound();
    });
  }

  #complain(sentence: string): void {
    if (this.#complaints.has(sentence) || this.#complaints.size >= MAX_REMEMBERED_COMPLAINTS) return;
    this.#complaints.add(sentence);
    this.scope.log(sentence);
  }
}
