import { hotkeyId, keysOf } from "../../../api/client/keys/binding.ts";
import { parseKey } from "../../../api/client/keys/key-strings.ts";
import * as is from "../../../api/core/checks.ts";
import { ApiError, Handle, LiveHandle } from "../../../api/core/handle.ts";
import { point } from "../../../api/core/shapes.ts";
import { declareVerbs } from "../../../api/core/verbs.ts";
import { Session } from "../../../api/session.ts";
import { Widget } from "../../../api/ui/index.ts";
import { messageOf } from "../../../base/errors.ts";
import type { Point } from "../../../base/geometry.ts";
import { LuaError } from "../../../lua/index.ts";
import { type AnimalKind, ITEMS, type ItemKind, QUARRIES } from "../../../practice/art/catalogue/index.ts";
import { populateHaunt } from "../../../practice/game/features/wildlife.ts";
import { Item } from "../../../practice/items/item.ts";
import { type KeyInput, KeyMatch, MouseButton, type Screen, type Widget as Shown } from "../../../ui/index.ts";
import { type Bench, FRAME_MILLISECONDS } from "./bench.ts";
import { differenceBetween } from "./difference.ts";

/** An hour of frames takes some seconds. */
const MAX_SECONDS = 3600;
const WAIT_SECONDS = 30;
/** Lets a zero-delay timer run, and what it builds be drawn. */
const AFTER_INPUT_FRAMES = 3;
/** In world units: three tiles. */
const ARENA_RADIUS = 33;

/** A selector, a widget, or a pixel of the screen. */
type Target = string | Widget | Point;

export interface Recorder {
  readonly lines: readonly string[];
  screenshot(name: string): void;
}

/**
 * What a test is given. The character stands in the practice world, and time passes only when one of these verbs makes
 * it. Each kind of input is followed by three frames.
 */
export class Test extends Handle {
  readonly #bench: Bench;
  readonly #recorder: Recorder;

  constructor(bench: Bench, recorder: Recorder) {
    super(bench.lua.scope);
    this.#bench = bench;
    this.#recorder = recorder;
  }

  get #screen(): Screen {
    return this.scope.client.screen;
  }

  /** The character's session. */
  session(): Session {
    return Session.of(this.scope, this.#bench.game.roster.accounts[0]!);
  }

  /** Lets that many seconds pass, in frames of 16 ms, for the client and the world alike. */
  advance(seconds: number): this {
    this.#bench.clock.advance(seconds * 1000);
    return this;
  }

  /** Lets time pass until the condition gives a true value, and gives that. It fails after `seconds`, by default 30. */
  waitFor(condition: () => unknown, seconds = WAIT_SECONDS): unknown {
    for (let waited = 0; waited <= seconds * 1000; waited += FRAME_MILLISECONDS) {
      const answer = condition();
      if (this.scope.language.isTrue(answer)) return answer;
      this.#frames(1);
    }
    throw new ApiError(`The condition did not come true within ${seconds} s.`);
  }

  /** The one widget that matches, among the addons' windows and the game's. It fails for none, or for several. */
  find(selector: string): Widget {
    const { layer, shown } = this.#screen;
    const matches = [layer, shown]
      .flatMap((tree) => tree?.locate(selector).all() ?? [])
      .filter((each) => !each.underSeal);
    const showing = matches.filter((each) => each.showing);
    const [only, another] = showing.length > 0 ? showing : matches;
    if (!only || another)
      throw new ApiError(`"${selector}" matches ${showing.length || matches.length} widgets, not one.`);
    return Widget.of(this.scope, only)!;
  }

  /** Clicks the middle of a widget, or a pixel. Button 1 is left, and 3 is right. */
  click(target: Target, button: number = MouseButton.left, mods = 0): this {
    const input = { ...this.#placeOf(target), button, mods };
    this.#screen.pointerMove(input);
    this.#screen.pointerDown(input);
    this.#screen.pointerUp(input);
    return this.#frames();
  }

  /** Moves the pointer there. */
  hover(target: Target): this {
    this.#screen.pointerMove({ ...this.#placeOf(target), mods: 0 });
    return this.#frames();
  }

  /** Drags with the left button. */
  drag(from: Target, to: Target): this {
    const [start, end] = [from, to].map((target) => ({ ...this.#placeOf(target), button: MouseButton.left, mods: 0 }));
    this.#screen.pointerMove(start!);
    this.#screen.pointerDown(start!);
    this.#screen.pointerMove(end!);
    this.#frames(1);
    this.#screen.pointerUp(end!);
    return this.#frames();
  }

  /** Rolls the wheel there. Positive notches scroll down. */
  wheel(target: Target, notches: number): this {
    this.#screen.wheel({ ...this.#placeOf(target), notches, mods: 0 });
    return this.#frames();
  }

  /** Types into whatever has the keyboard. A line break is Enter. */
  type(text: string): this {
    for (const key of text) this.#press({ key: key === "\n" ? "Enter" : key, mods: 0 });
    return this.#frames();
  }

  /** Presses a key such as `F5` or `Ctrl+K`, and holds it for `seconds`. */
  key(key: string, seconds = 0): this {
    const match = parseKey(key);
    if (!match?.key) throw new ApiError(`Test.key: ${JSON.stringify(key)} is not a key.`);
    const name = match.key.length === 1 && !(match.mods & 1) ? match.key.toLowerCase() : match.key;
    this.#press({ key: name === "Space" ? " " : name, mods: match.mods }, seconds);
    return this.#frames();
  }

  /** Gives one of the addon's hotkeys a key, as the player would in the options. */
  assign(hotkey: string, key: string): this {
    const binding = keysOf(this.scope).get(hotkeyId(this.scope, hotkey));
    const match = parseKey(key);
    if (!binding) throw new ApiError(`Test.assign: the addon has no hotkey ${JSON.stringify(hotkey)}.`);
    if (!(match instanceof KeyMatch)) throw new ApiError(`Test.assign: ${JSON.stringify(key)} is not a key.`);
    binding.rebind(match);
    return this;
  }

  /** Runs a line of the console, given without its colon. */
  command(line: string): this {
    const { console } = this.scope.client;
    const [name = ""] = line.trim().split(/\s/);
    if (!console.has(name)) throw new ApiError(`Test.command: there is no command :${name}.`);
    void console.run(line);
    return this.#frames();
  }

  /** Has the server put an item in the inventory. `wear` is how often gear has been used. */
  give(kind: ItemKind, { quality, wear = 0 }: { quality?: number; wear?: number } = {}): this {
    const item = Object.assign(new Item(kind, quality), { wear });
    if (!this.#bench.game.players[0]?.inventory.add(item)) throw new ApiError("Test.give: there is no room for it.");
    return this.#frames();
  }

  /** Has the server teach the character to hunt, and start a fight with a new animal beside it. */
  fight(animal: AnimalKind): this {
    const { game } = this.#bench;
    const [player] = game.players;
    if (!player) throw new ApiError("Test.fight: the character is not in the world.");
    player.character.sheet.skills.add("hunting");
    player.character.sheet.changed("skills");
    const haunt = { who: animal, center: player.body.position, radius: ARENA_RADIUS, count: 1 };
    for (const creature of populateHaunt(game, haunt)) player.combat.attack(creature);
    return this.#frames();
  }

  /** Saves the interface as `tests/screenshots/NAME.png`. The world is drawn flat, from above. */
  screenshot(name: string): this {
    this.#recorder.screenshot(name);
    return this;
  }

  /** The lines that have been logged or printed since the addon was loaded. */
  logged(): string[] {
    return [...this.#recorder.lines];
  }

  /** Fails unless the two are equal. Tables are compared by their contents. */
  equal(actual: unknown, expected: unknown): this {
    const difference = differenceBetween(this.scope.language, actual ?? undefined, expected ?? undefined);
    if (difference !== undefined) throw new ApiError(difference);
    return this;
  }

  /** Fails unless the function raises an error, whose message holds `part`. */
  raises(action: () => void, part = ""): this {
    try {
      action();
    } catch (error) {
      if (!(error instanceof LuaError)) throw error;
      if (messageOf(error).includes(part)) return this;
      throw new ApiError(`expected an error with "${part}", but got: ${messageOf(error)}`);
    }
    throw new ApiError("expected an error, but there was none");
  }

  #frames(count = AFTER_INPUT_FRAMES): this {
    return this.advance((count * FRAME_MILLISECONDS) / 1000);
  }

  #press(input: KeyInput, seconds = 0): void {
    this.#screen.keyDown(input);
    if (seconds > 0) this.advance(seconds);
    this.#screen.keyUp(input);
  }

  #placeOf(target: Target): Point {
    if (typeof target !== "string" && !(target instanceof Widget)) return { x: target.x, y: target.y };
    // A widget that was built in this frame is not on screen until the next.
    this.#frames(1);
    const widget = LiveHandle.subjectOf<Shown>(typeof target === "string" ? this.find(target) : target);
    if (!widget?.showing) throw new ApiError(`${target} is not on screen.`);
    const { x, y, w, h } = widget.rootBox;
    return { x: x + (w >> 1), y: y + (h >> 1) };
  }
}

const target = is.either(is.text, is.either(is.handleOf(Widget, "a Widget"), point));
const itemState = is.fields<{ quality?: number; wear?: number }>({
  quality: is.optional(is.between(1, 100_000)),
  wear: is.optional(is.whole(0, 100_000)),
});
const seconds = is.between(0, MAX_SECONDS);
const fileName = is.check<string>(
  'a name of letters, digits, "-" and "_"',
  (value) => typeof value === "string" && /^[\w-]{1,100}$/.test(value),
);

declareVerbs(Test, "Test", {
  advance: { args: [["seconds", seconds]] },
  waitFor: {
    args: [
      ["condition", is.callback<never>()],
      ["seconds", is.optional(seconds)],
    ],
  },
  find: { args: [["selector", is.text]] },
  click: {
    args: [
      ["target", target],
      ["button", is.optional(is.whole(1, 3))],
      ["mods", is.optional(is.modifiers)],
    ],
  },
  hover: { args: [["target", target]] },
  drag: {
    args: [
      ["from", target],
      ["to", target],
    ],
  },
  wheel: {
    args: [
      ["target", target],
      ["notches", is.number],
    ],
  },
  type: { args: [["text", is.text]] },
  key: {
    args: [
      ["key", is.text],
      ["seconds", is.optional(seconds)],
    ],
  },
  assign: {
    args: [
      ["hotkey", is.text],
      ["key", is.text],
    ],
  },
  command: { args: [["line", is.text]] },
  fight: { args: [["animal", is.oneOf(Object.keys(QUARRIES) as AnimalKind[])]] },
  give: {
    args: [
      ["item", is.oneOf(Object.keys(ITEMS) as ItemKind[])],
      ["state", is.optional(itemState)],
    ],
  },
  screenshot: { args: [["name", fileName]] },
  equal: {
    args: [
      ["actual", is.nilable(is.opaque)],
      ["expected", is.nilable(is.opaque)],
    ],
  },
  raises: {
    args: [
      ["action", is.callback<never>()],
      ["part", is.optional(is.text)],
    ],
  },
});
