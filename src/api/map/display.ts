import type { Cancel } from "../../base/owner.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import { oneOf } from "../core/checks.ts";
import { Collection } from "../core/collection.ts";
import { Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { snapshot } from "../core/shapes.ts";
import { declareVerbs } from "../core/verbs.ts";
import { explorerOf } from "./atlas.ts";

const SWITCHES = {
  cplot: ["world", "Personal claims, on the ground"],
  vlg: ["world", "Village claims, on the ground"],
  prov: ["world", "Provinces, on the ground"],
  realm: ["map", "Provinces, in the map window"],
} as const;

export type OverlayTag = "cplot" | "vlg" | "prov" | "realm";

const TAGS = Object.keys(SWITCHES) as OverlayTag[];

export interface OverlayToggleInfo {
  readonly tag: OverlayTag;
  readonly where: "world" | "map";
  readonly what: string;
  readonly shown?: boolean;
  readonly held: boolean;
}

/** One kind of claim, which is drawn for as long as anybody holds it: an addon, the player's button or the server. */
export class OverlayToggle extends Handle {
  readonly #tag: OverlayTag;
  #hold: { readonly explorer: Explorer; readonly release: Cancel } | undefined;

  constructor(scope: Scope, tag: OverlayTag) {
    super(scope);
    this.#tag = tag;
  }

  protected override get identity(): string {
    return this.#tag;
  }

  /** The client's tag for it. */
  tag(): OverlayTag {
    return this.#tag;
  }

  /** `world` or `map`. */
  where(): "world" | "map" {
    return SWITCHES[this.#tag][0];
  }

  /** What it draws, in words. */
  what(): string {
    return SWITCHES[this.#tag][1];
  }

  /** Whether it is drawn for the character on screen, whoever asked. Nil with no character. */
  shown(): boolean | undefined {
    const explorer = explorerOf(this.scope);
    return this.where() === "map"
      ? explorer?.showsOnMap(this.#tag)
      : explorer?.game.world.map.markings.shows(this.#tag);
  }

  /** Whether the caller holds it. A hold ends when its character leaves the world. */
  held(): boolean {
    return this.#hold?.explorer.disposed === false;
  }

  /** Has it drawn for the character on screen, if there is one. Twice is the same as once. */
  hold(): this {
    const explorer = explorerOf(this.scope);
    if (!explorer || explorer === this.#hold?.explorer) return this;
    this.release();
    const stop =
      this.where() === "map" ? explorer.showOnMap(this.#tag) : explorer.game.world.map.markings.show(this.#tag);
    this.#hold = { explorer, release: this.scope.own(explorer.own(stop)) };
    return this;
  }

  /** Stops asking for it. It stays if anybody else wants it. */
  release(): this {
    this.#hold?.release();
    this.#hold = undefined;
    return this;
  }

  /** A snapshot. */
  info(): OverlayToggleInfo {
    return snapshot({ tag: this.#tag, where: this.where(), what: this.what(), shown: this.shown(), held: this.held() });
  }
}

declareVerbs(OverlayToggle, "OverlayToggle", {});

/** The four switches for claims and provinces. */
export class OverlayToggles extends Collection<OverlayToggle> {
  constructor(scope: Scope) {
    const toggles = TAGS.map((tag) => new OverlayToggle(scope, tag));
    super(
      scope,
      () => toggles,
      (toggle) => toggle.tag(),
    );
  }

  /** Any other tag raises. */
  get(tag: OverlayTag): OverlayToggle {
    return this.list()[TAGS.indexOf(tag)]!;
  }
}

declareVerbs(OverlayToggles, "OverlayToggles", { get: { args: [["tag", oneOf(TAGS)]] } });
