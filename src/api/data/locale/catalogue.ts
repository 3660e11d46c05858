import type { RE2JS } from "re2js";
import { isRecord } from "../../core/checks.ts";
import { refusing } from "../refusing.ts";

/** The places where text is drawn. `default` is any that has no key of its own. */
export const SURFACES = [
  "default",
  "label",
  "button",
  "window.title",
  "heading",
  "tooltip",
  "menu",
  "chat",
  "chat.system",
  "chat.mine",
  "chat.private",
  "chat.party",
  "world.nick",
  "world.speech",
] as const;

export type Surface = (typeof SURFACES)[number];

const ANY_SURFACE = "*";

export interface LocaleDocument {
  /** By surface or `*`, then by the English string. */
  readonly text?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Tried in order. `match` has to match the whole string, and `%1$s` in `text` is its first group. */
  readonly pattern?: readonly { readonly surface: string; readonly match: string; readonly text: string }[];
}

/** Every string that no entry names is tried against each of these. A full translation has a few hundred. */
const MAX_PATTERNS = 4096;
const MAX_MATCH_LENGTH = 4096;
const PLACEHOLDER = /%(\d+)\$s/g;

interface Pattern {
  readonly surface: string;
  readonly expression: RE2JS;
  readonly text: string;
}

/** A document that has been checked. */
export class Catalogue {
  readonly patterns: Pattern[] = [];
  readonly #texts = new Map<string, Map<string, string>>();

  /** Throws a sentence. `compile` takes a regular expression, and gives one that runs in linear time. */
  constructor(document: Readonly<Record<string, unknown>>, compile: (match: string) => RE2JS) {
    const { text = {}, pattern = [] } = onlyFields(document, "a document", ["text", "pattern"]);
    if (!isRecord(text)) throw new Error("text should be a table keyed by surface");
    for (const [surface, entries] of Object.entries(text)) {
      if (!isRecord(entries) || !Object.values(entries).every((value) => typeof value === "string")) {
        throw new Error(`text.${surface} should be a table from strings to strings`);
      }
      this.#texts.set(checkedSurface(surface), new Map(Object.entries(entries as Record<string, string>)));
    }
    if (!Array.isArray(pattern)) throw new Error("pattern should be a list, since its order says which pattern wins");
    if (pattern.length > MAX_PATTERNS) throw new Error(`there can be at most ${MAX_PATTERNS} patterns`);
    for (const [index, member] of pattern.entries())
      this.patterns.push(readPattern(member, `pattern ${index + 1}`, compile));
  }

  get entries(): number {
    return [...this.#texts.values()].reduce((sum, { size }) => sum + size, 0);
  }

  get surfaces(): string[] {
    return [...new Set([...this.#texts.keys(), ...this.patterns.map(({ surface }) => surface)])];
  }

  /** `undefined` if it has nothing to say. A kind of chat line falls back on `chat`, and `default` on `label`. */
  translate(surface: Surface, source: string): string | undefined {
    const keys = [surface, surface === "default" ? "label" : surface.replace(/^chat\..*/, "chat"), ANY_SURFACE];
    for (const key of keys) {
      const exact = this.#texts.get(key)?.get(source);
      if (exact !== undefined) return exact;
    }
    for (const pattern of this.patterns) {
      const matcher = keys.includes(pattern.surface) ? pattern.expression.matcher(source) : undefined;
      if (matcher?.matches())
        return pattern.text.replace(PLACEHOLDER, (_, group) => matcher.group(Number(group)) ?? "");
    }
    return undefined;
  }
}

function onlyFields(value: unknown, what: string, names: readonly string[]): Readonly<Record<string, unknown>> {
  if (isRecord(value) && Object.keys(value).every((name) => names.includes(name))) return value;
  throw new Error(`${what} is a table with ${names.join(", ")}, and nothing else`);
}

function checkedSurface(key: string): string {
  if (key === ANY_SURFACE || SURFACES.some((surface) => surface === key)) return key;
  const why =
    key === "textentry" ? "what the user types is never translated" : `"${key}" is no surface that draws text`;
  throw new Error(`${why}. The surfaces are ${ANY_SURFACE}, ${SURFACES.join(", ")}`);
}

function readPattern(member: unknown, name: string, compile: (match: string) => RE2JS): Pattern {
  const fields = onlyFields(member, name, ["surface", "match", "text"]);
  const field = (key: string): string => {
    if (typeof fields[key] !== "string") throw new Error(`${name} needs a string as its ${key}`);
    return fields[key];
  };
  const [surface, match, text] = [checkedSurface(field("surface")), field("match"), field("text")];
  if (match.length > MAX_MATCH_LENGTH)
    throw new Error(`the match of ${name} is over ${MAX_MATCH_LENGTH} characters long`);
  const expression = refusing(`Locale.load: the match of ${name}`, () => compile(match));
  const groups = expression.groupCount();
  for (const [placeholder, group] of text.matchAll(PLACEHOLDER)) {
    if (Number(group) < 1 || Number(group) > groups)
      throw new Error(`${name} has ${placeholder}, but its match has ${groups} groups`);
  }
  return { surface, expression, text };
}
