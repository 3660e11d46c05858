import { Emitter } from "../../../base/emitter.ts";
import type { Cancel } from "../../../base/owner.ts";
import type * as ui from "../../../ui/index.ts";
import { nilable, text } from "../../core/checks.ts";
import { ON, type Sub, subscribe } from "../../core/events.ts";
import { Steps } from "../../core/steps.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { SessionScope } from "../../game/session-scope.ts";
import type { Gob } from "../../game/world/gob.ts";
import { Position } from "../../game/world/position.ts";
import { Widget } from "../widget/widget.ts";
import { ForcedCursor } from "./cursor.ts";
import { Grab, PointerState } from "./grab.ts";
import { widgetAt } from "./hit.ts";

/** Things walk under a pointer that rests, so it is asked again this many seconds apart. */
const RESTING_SECONDS = 0.2;

export interface MouseEvents {
  /** The object under the pointer is another one, or none. */
  PickChanged(gob: Gob | undefined): void;
}

/** The one pointer. */
export class Mouse extends PointerState {
  readonly #picked = new Emitter<Gob | undefined>();
  #stopPicking: Cancel | undefined;
  #gob: Gob | undefined;
  #ground: Position | undefined;

  protected override get input(): ui.PointerInput {
    return this.scope.client.screen.pointer;
  }

  /** The deepest widget under it. */
  over(): Widget | undefined {
    return Widget.of(this.scope, widgetAt(this.scope.client.screen, this.input));
  }

  /** A cursor that shows everywhere: a resource's name, or a short one under `gfx/hud/curs`. `nil` drops yours. */
  get cursor() {
    const forced = this.scope.shared(ForcedCursor);
    return this.property(
      () => forced.nameFor(this.scope),
      (name: string | null) => forced.force(this.scope, name ?? undefined),
    );
  }

  /** The object under it. It is known only while you listen for `PickChanged`. */
  pick(): Gob | undefined {
    return this.#gob;
  }

  /** The place on the ground under it. It is known only while you listen for `PickChanged`. */
  ground(): Position | undefined {
    return this.#ground;
  }

  /** An unknown key raises. */
  on<Key extends keyof MouseEvents>(key: Key, handler: MouseEvents[Key]): Sub {
    return subscribe<MouseEvents>(this.scope, "Mouse.on", { PickChanged: (fire) => this.#listen(fire) }, key, handler);
  }

  /** Takes the pointer at once, until a button comes up. */
  grab(): Grab {
    return new Grab(this.scope);
  }

  #listen(fire: (gob: Gob | undefined) => void): Cancel {
    const stop = this.#picked.event(fire);
    let last: ui.PointerInput | undefined;
    let rested = 0;
    this.#stopPicking ??= this.scope.shared(Steps).on("update", (seconds) => {
      rested += seconds;
      if (this.input === last && rested < RESTING_SECONDS) return;
      [last, rested] = [this.input, 0];
      this.#look();
    });
    return () => {
      stop();
      if (this.#picked.hasListeners) return;
      this.#stopPicking?.();
      this.#stopPicking = undefined;
      this.#gob = undefined;
      this.#ground = undefined;
    };
  }

  #look(): void {
    const { scope, input } = this;
    const { screen, current } = scope.client;
    const target = widgetAt(screen, input)?.type === "MapView" ? current?.hud.pick(input) : undefined;
    const before = this.#gob;
    this.#ground = target && new Position(SessionScope.of(scope, current!), target.ground);
    this.#gob = target?.hit && scope.sessionOf(current!).world().gob().get(target.hit.objectId);
    if (this.#gob !== before) this.#picked.emit(this.#gob);
  }
}

declareVerbs(Mouse, "Mouse", { cursor: { args: [["name", nilable(text)]] }, on: ON });
