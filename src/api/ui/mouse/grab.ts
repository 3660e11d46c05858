import { Emitter } from "../../../base/emitter.ts";
import { type Cancel, Owner } from "../../../base/owner.ts";
import * as ui from "../../../ui/index.ts";
import { ON, type Sub, subscribe } from "../../core/events.ts";
import { Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";

/** Where the pointer is on the screen, and which modifier keys are held. */
export abstract class PointerState extends Handle {
  protected abstract get input(): ui.PointerInput;

  /** Pixels from the left of the screen. */
  x(): number {
    return Math.floor(this.input.x);
  }

  /** Pixels from the top of the screen. */
  y(): number {
    return Math.floor(this.input.y);
  }

  /** Whether Shift is held. */
  shift(): boolean {
    return (this.input.mods & ui.Mod.shift) !== 0;
  }

  /** Whether Ctrl is held. */
  ctrl(): boolean {
    return (this.input.mods & ui.Mod.ctrl) !== 0;
  }

  /** Whether Alt is held. */
  alt(): boolean {
    return (this.input.mods & ui.Mod.alt) !== 0;
  }
}

declareVerbs(PointerState, "PointerState", {});

/** A motion or a release during a grab. */
export class GrabEvent extends PointerState {
  readonly #input: ui.PointerInput & { readonly button?: number };

  constructor(scope: Scope, input: ui.PointerInput) {
    super(scope);
    this.#input = input;
  }

  protected override get input(): ui.PointerInput {
    return this.#input;
  }

  /** The button that came up: 1 is left, 2 middle and 3 right. */
  button(): number | undefined {
    return this.#input.button;
  }
}

declareVerbs(GrabEvent, "GrabEvent", {});

export interface GrabEvents {
  /** The pointer moved. */
  Move(event: GrabEvent): void;
  /** A button came up, which ends the grab. */
  Up(event: GrabEvent): void;
}

/** Holds the pointer until a button comes up. No widget sees it meanwhile. */
export class Grab extends Handle {
  readonly #owner = new Owner();
  readonly #moved = new Emitter<GrabEvent>();
  readonly #released = new Emitter<GrabEvent>();
  readonly #end: Cancel;

  constructor(scope: Scope) {
    super(scope);
    this.#end = scope.own(this.#owner);
    const stop = scope.client.screen.capture({
      move: ({ x, y, mods }) => this.#moved.emit(new GrabEvent(scope, { x, y, mods })),
      up: (input) => {
        this.#released.emit(new GrabEvent(scope, input));
        this.#end();
      },
    });
    this.#owner.own(stop);
  }

  /** Listens until the grab ends. */
  on<Key extends keyof GrabEvents>(key: Key, handler: GrabEvents[Key]): Sub {
    const sources = { Move: this.#moved.event, Up: this.#released.event };
    const sub = subscribe<GrabEvents>(this.scope, "Grab.on", sources, key, handler, "hooks");
    this.#owner.own(() => void sub.off());
    return sub;
  }

  /** Ends it early. Safe to repeat. */
  release(): this {
    this.#end();
    return this;
  }
}

declareVerbs(Grab, "Grab", { on: ON });
