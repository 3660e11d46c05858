import * as v from "valibot";
import { Emitter } from "../../../base/emitter.ts";
import { MAX_RESOURCE_NAME } from "../../../protocol/hmap/index.ts";
import { type Args, isList } from "../../../protocol/values/index.ts";

/** The game has about five hundred. */
const MAX_ICONS = 4096;
/** What the server is told until it has sent a list. */
const NO_TAG = -1;

const Choice = v.object({
  show: v.optional(v.boolean()),
  notify: v.optional(v.boolean()),
  /** The name of the sound that announces it. */
  sound: v.optional(v.string()),
  /** It leaves a lasting marker. Without a choice, its picture says. */
  mark: v.optional(v.boolean()),
});
const Saved = v.object({
  tag: v.number(),
  announce: v.boolean(),
  icons: v.array(v.tuple([v.string(), v.boolean(), v.array(v.tuple([v.string(), Choice]))])),
});

export type IconChoice = v.InferOutput<typeof Choice>;

interface Listed {
  readonly shownAtFirst: boolean;
  /** By variant. Most icons have only the empty one. */
  readonly choices: Map<string, IconChoice>;
}

export interface TextStore {
  get(key: string): string | undefined;
  set(key: string, value: string | undefined): void;
}

/** The icons that the server says a character has seen, and what the player has chosen for each. */
export class IconSettings {
  readonly #changed = new Emitter();
  readonly onChange = this.#changed.event;
  readonly #discovered = new Emitter<string>();
  /** The character has seen a new kind of thing. */
  readonly onDiscover = this.#discovered.event;
  readonly #icons = new Map<string, Listed>();
  #tag = NO_TAG;
  #announce = false;
  #saveIsDue = false;

  constructor(
    private readonly store: TextStore,
    private readonly key: string,
  ) {
    const saved = v.safeParse(v.pipe(v.string(), v.parseJson(), Saved), store.get(key));
    if (!saved.success) return;
    this.#tag = saved.output.tag;
    this.#announce = saved.output.announce;
    for (const [name, shownAtFirst, choices] of saved.output.icons) {
      this.#icons.set(name, { shownAtFirst, choices: new Map(choices) });
    }
  }

  /** Of their resources, sorted. */
  get names(): string[] {
    return [...this.#icons.keys()].sort();
  }

  /** Whether the player is told of each new kind. */
  get announce(): boolean {
    return this.#announce;
  }

  set announce(announce: boolean) {
    this.#announce = announce;
    this.#save();
  }

  has(name: string): boolean {
    return this.#icons.has(name);
  }

  /** An icon that is not listed is not shown. */
  shows(name: string, variant: string): boolean {
    const listed = this.#icons.get(name);
    return listed?.choices.get(variant)?.show ?? listed?.shownAtFirst ?? false;
  }

  showsAny(name: string): boolean {
    const listed = this.#icons.get(name);
    if (listed) for (const { show } of listed.choices.values()) if (show) return true;
    return listed?.shownAtFirst ?? false;
  }

  choiceOf(name: string, variant: string): IconChoice {
    return { ...this.#icons.get(name)?.choices.get(variant), show: this.shows(name, variant) };
  }

  choose(name: string, variant: string, changes: IconChoice): void {
    const choices = this.#icons.get(name)?.choices;
    choices?.set(variant, { ...choices.get(variant), ...changes });
    this.#save();
  }

  /** Takes `map-icons`. Gives the tag to answer with, if the server's list is not the one that is held. */
  receive(args: Args): number | undefined {
    const tag = args.integer(0);
    if (!args.has(1)) return tag === this.#tag ? undefined : this.#tag;
    const isWhole = isList(args.values[1]);
    const entries = isWhole ? args.list(1) : args.from(1);
    // A name, a version, perhaps some data, and flags.
    for (let index = 0; index < (isWhole ? entries.length : 1); ) {
      const name = entries.string(index);
      index += entries.values[index + 2] instanceof Uint8Array ? 4 : 3;
      const flags = entries.integer(index - 1, 0);
      if (this.#icons.has(name) || name.length > MAX_RESOURCE_NAME || this.#icons.size >= MAX_ICONS) continue;
      this.#icons.set(name, { shownAtFirst: (isWhole ? flags & 1 : flags) !== 0, choices: new Map() });
      if (!isWhole) this.#discovered.emit(name);
    }
    this.#tag = tag;
    this.#save();
    return undefined;
  }

  #save(): void {
    if (this.#saveIsDue) return;
    this.#saveIsDue = true;
    queueMicrotask(() => {
      this.#saveIsDue = false;
      const icons = [...this.#icons].map(([name, { shownAtFirst, choices }]) => [name, shownAtFirst, [...choices]]);
      this.store.set(this.key, JSON.stringify({ tag: this.#tag, announce: this.#announce, icons }));
      this.#changed.emit();
    });
  }
}
