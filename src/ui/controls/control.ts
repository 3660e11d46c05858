import type { Emitter, Listener } from "../../base/emitter.ts";
import type { Cancel } from "../../base/owner.ts";
import type { SurfaceState } from "../style/style.ts";
import { Widget } from "../tree/widget.ts";

/** What the user is about to do. */
export interface Intent<T> {
  readonly value: T;
  preventDefault(): void;
}

/**
 * Something that the user can do to a control. Interceptors (addons) hear of it first and may prevent it. Listeners
 * (the code that made the control, and tells the server) hear of it once it is done.
 */
export class Action<T = void> {
  #listeners: Emitter<T> | undefined;
  #interceptors: Emitter<Intent<T>> | undefined;

  constructor(
    private readonly control: Widget,
    private readonly name: string,
  ) {}

  on(listener: Listener<T>): Cancel {
    this.#listeners ??= this.control.emitter(this.name);
    return this.#listeners.event(listener);
  }

  intercept(interceptor: Listener<Intent<T>>): Cancel {
    this.#interceptors ??= this.control.emitter(`${this.name} interceptor`);
    return this.#interceptors.event(interceptor);
  }

  /** Asks the interceptors. */
  allows(value: T): boolean {
    let allowed = true;
    const preventDefault = (): void => {
      allowed = false;
    };
    this.#interceptors?.emit({ value, preventDefault });
    return allowed;
  }

  /** Tells the listeners alone. */
  notify(value: T): void {
    this.#listeners?.emit(value);
  }

  byUser(value: T): void {
    if (this.allows(value)) this.notify(value);
  }
}

/** A widget with a value. Writing `value` is silent, the user's action notifies, and `drive` acts for the user. */
export abstract class Control<T> extends Widget {
  override solid = true;
  readonly changed = new Action<T>(this, "change");

  abstract get value(): T;
  abstract set value(value: T);

  onChange(listener: Listener<T>): Cancel {
    return this.changed.on(listener);
  }

  /** Changes the value as the user would, so that `onChange` and through it the server hear, but no interceptor does. */
  drive(value: T): void {
    const before = this.value;
    this.write(value);
    if (this.value !== before) this.changed.notify(this.value);
  }

  /** How an action stores a value. */
  protected write(value: T): void {
    this.value = value;
  }

  protected userChange(value: T): void {
    if (value === this.value || !this.changed.allows(value)) return;
    this.write(value);
    this.changed.notify(this.value);
  }

  override hoverChanged(): void {
    this.invalidate();
  }

  override focusChanged(_focused: boolean): void {
    this.invalidate();
  }
}

/** The state whose surface a control shows. */
export function stateOf(widget: Widget, pressed = false): SurfaceState | undefined {
  if (!widget.usable) return "disabled";
  if (pressed) return "pressed";
  if (widget.hasFocus) return "focused";
  return widget.hovered ? "hover" : undefined;
}
