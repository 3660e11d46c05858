import type { Scope } from "../core/scope.ts";
import { TEXT_CACHE_LIMITS, TextCache } from "../ui/draw/text-cache.ts";
import { sumOf } from "./frames.ts";

/** Hits, misses and evictions are totals since the addon was loaded. */
export interface TextCacheUse {
  readonly entries: number;
  readonly bytes: number;
  readonly hits: number;
  readonly misses: number;
  readonly evictions: number;
  /** Absent until something has been looked up. */
  readonly hitRate?: number | undefined;
}

export interface TextCacheCounters extends TextCacheUse {
  readonly maxEntries: number;
  readonly maxBytes: number;
  readonly maxEntryBytes: number;
  /** Of every addon together. */
  readonly total: TextCacheUse & { readonly owners: number };
}

export function textCacheOf(scope: Scope): TextCacheCounters {
  const owners = [...scope.callers.scopes];
  return { ...useOf([scope]), ...TEXT_CACHE_LIMITS, total: { ...useOf(owners), owners: owners.length } };
}

function useOf(owners: readonly Scope[]): TextCacheUse {
  const caches = owners.map((owner) => owner.single(TextCache)).map(({ usage, counts }) => ({ ...usage, ...counts }));
  const total = (key: keyof (typeof caches)[number]): number => sumOf(caches, (cache) => cache[key]);
  const [hits, misses] = [total("hits"), total("misses")];
  const hitRate = hits + misses > 0 ? hits / (hits + misses) : undefined;
  return { entries: total("entries"), bytes: total("bytes"), hits, misses, evictions: total("evictions"), hitRate };
}
