import type { Manifest } from "./manifest/manifest.ts";

export interface LoadOrder {
  /** Dependencies first, ties by id. */
  readonly order: Manifest[];
  /** For each addon in a ring of required dependencies, that ring, from it and back to it. */
  readonly cycles: ReadonlyMap<string, readonly string[]>;
}

/** An optional dependency that would close a ring is not waited for. */
export function loadOrder(manifests: readonly Manifest[]): LoadOrder {
  const sorted = [...manifests].sort((a, b) => (a.id < b.id ? -1 : 1));
  const waits = new Map(sorted.map(({ id }) => [id, [] as string[]]));
  const edges = sorted.flatMap(({ id, dependencies }) =>
    dependencies.filter((dependency) => waits.has(dependency.id)).map((dependency) => ({ from: id, ...dependency })),
  );
  for (const { from, id } of edges.filter(({ required }) => required)) waits.get(from)!.push(id);

  const cycles = new Map<string, string[]>();
  for (const { id } of sorted) {
    const ring = pathBetween(waits, id, id);
    if (ring) cycles.set(id, ring);
  }
  for (const id of cycles.keys()) waits.set(id, []);
  for (const { from, id } of edges.filter(({ required }) => !required)) {
    if (from !== id && !pathBetween(waits, id, from)) waits.get(from)!.push(id);
  }

  const placed = new Map<string, Manifest>();
  while (placed.size < sorted.length) {
    const next = sorted.find(({ id }) => !placed.has(id) && waits.get(id)!.every((other) => placed.has(other)))!;
    placed.set(next.id, next);
  }
  return { order: [...placed.values()], cycles };
}

/** The shortest way of at least one step, with both its ends. */
function pathBetween(waits: ReadonlyMap<string, readonly string[]>, from: string, to: string): string[] | undefined {
  const paths = new Map([[from, [from]]]);
  for (const [id, path] of paths) {
    for (const next of waits.get(id)!) {
      if (next === to) return [...path, next];
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return undefined;
}
