import { ADDON_CATEGORIES, type AddonCategory, type Label, type ProfileFrame } from "../../base/profiler-frame.ts";
import { selfTimes, sumOf } from "./frames.ts";

type ByCategory = Record<AddonCategory, number>;

export interface ScopeCost {
  readonly ms: number;
  readonly msAvg: number;
  readonly msPeak: number;
  readonly calls: number;
}

/** What one addon cost in the latest frame, and over the history. Times are milliseconds. */
export interface AddonRow {
  readonly id: string;
  readonly ms: number;
  readonly msAvg: number;
  readonly msPeak: number;
  /** Of the frame. */
  readonly share: number;
  readonly calls: Readonly<ByCategory>;
  readonly cost: Readonly<ByCategory>;
  readonly scopes: Readonly<Record<string, ScopeCost>>;
}

export type AddonRows = AddonRow[] & { total?: { readonly ms: number; readonly share: number } };

interface Account {
  ms: number;
  readonly calls: ByCategory;
  readonly cost: ByCategory;
  readonly scopes: Map<string, { ms: number; calls: number }>;
}

export interface Digest {
  readonly addonsMs: number;
  readonly accounts: ReadonlyMap<string, Account>;
  /** How many spans of each kind there were. */
  readonly hits: Readonly<Record<Label["kind"], number>>;
  /** What it took to file the frame before this one. */
  readonly filingMs: number;
}

/** Sums up each recorded frame when it is first asked about, so that nothing is spent unless an addon reads. */
export class Ledger {
  readonly #digests = new WeakMap<ProfileFrame, Digest>();

  of(frame: ProfileFrame): Digest {
    const digest = this.#digests.get(frame) ?? digestOf(frame);
    this.#digests.set(frame, digest);
    return digest;
  }

  /** One row for each of `ids`, the dearest first. */
  addons(frames: readonly ProfileFrame[], ids: Iterable<string>): AddonRows {
    const latest = frames.at(-1);
    if (!latest) return [];
    const shareOf = (ms: number): number => (latest.ms > 0 ? ms / latest.ms : 0);
    const rows = Array.from(ids, (id): AddonRow => {
      const accounts = frames.map((frame) => this.of(frame).accounts.get(id));
      const { ms, calls, cost, scopes } = accounts.at(-1) ?? emptyAccount();
      const names = new Set(accounts.flatMap((account) => [...(account?.scopes.keys() ?? [])]));
      const scopeCost = (name: string): ScopeCost => ({
        ...(scopes.get(name) ?? { ms: 0, calls: 0 }),
        ...spreadOf(accounts.map((account) => account?.scopes.get(name)?.ms ?? 0)),
      });
      return {
        ...{ id, ms, share: shareOf(ms), calls: { ...calls }, cost: { ...cost } },
        ...spreadOf(accounts.map((account) => account?.ms ?? 0)),
        scopes: Object.fromEntries(Array.from(names, (name) => [name, scopeCost(name)])),
      };
    });
    const ms = this.of(latest).addonsMs;
    rows.sort((a, b) => b.ms - a.ms || b.msAvg - a.msAvg);
    return Object.assign(rows, { total: { ms, share: shareOf(ms) } });
  }
}

function spreadOf(times: readonly number[]): { msAvg: number; msPeak: number } {
  return { msAvg: sumOf(times, (ms) => ms) / times.length, msPeak: Math.max(...times) };
}

function emptyAccount(): Account {
  const zeros = () => Object.fromEntries(ADDON_CATEGORIES.map((category) => [category, 0])) as ByCategory;
  return { ms: 0, calls: zeros(), cost: zeros(), scopes: new Map() };
}

function digestOf(frame: ProfileFrame): Digest {
  const spans = frame.spans();
  const accounts = new Map<string, Account>();
  const accountOf = (id: string): Account => {
    const account = accounts.get(id) ?? emptyAccount();
    accounts.set(id, account);
    return account;
  };
  const calls = selfTimes(spans, ({ label }) => label.kind === "addon");
  for (const { span, selfMs } of calls) {
    if (span.label.kind !== "addon") continue;
    const account = accountOf(span.label.addon);
    account.ms += selfMs;
    account.cost[span.label.name] += selfMs;
    account.calls[span.label.name]++;
  }
  const hits = { phase: 0, section: 0, addon: 0, scope: 0, tick: 0, draw: 0 };
  for (const { label, ms } of spans) {
    hits[label.kind]++;
    if (label.kind !== "scope") continue;
    const { scopes } = accountOf(label.addon);
    const before = scopes.get(label.name) ?? { ms: 0, calls: 0 };
    scopes.set(label.name, { ms: before.ms + ms, calls: before.calls + 1 });
  }
  return { addonsMs: sumOf(calls, ({ selfMs }) => selfMs), accounts, hits, filingMs: spans[0]?.ms ?? 0 };
}
