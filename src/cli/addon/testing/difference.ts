import type { Language } from "../../../api/core/language.ts";

/** The first place where two opaque values differ, in words. */
export function differenceBetween(language: Language, actual: unknown, expected: unknown): string | undefined {
  const show = (value: unknown): string =>
    typeof value === "string" ? JSON.stringify(value) : language.describe(value);
  const compared = new Map<object, Set<object>>();
  const waiting = [{ path: "", actual, expected }];
  for (const { path, actual: got, expected: wanted } of waiting) {
    if (got === wanted) continue;
    if (!language.isTable(got) || !language.isTable(wanted)) {
      return `${path && `at ${path}: `}expected ${show(wanted)}, but got ${show(got)}`;
    }
    if (compared.get(got)?.has(wanted)) continue;
    compared.set(got, (compared.get(got) ?? new Set()).add(wanted));
    const [gotFields, wantedFields] = [new Map(language.entries(got)), new Map(language.entries(wanted))];
    for (const key of new Set([...wantedFields.keys(), ...gotFields.keys()])) {
      waiting.push({ path: `${path}[${show(key)}]`, actual: gotFields.get(key), expected: wantedFields.get(key) });
    }
  }
  return undefined;
}
