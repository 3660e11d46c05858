import { Emitter } from "../../../base/emitter.ts";
import { forEachDespiteErrors } from "../../../base/errors.ts";
import type { Cancel, Disposable } from "../../../base/owner.ts";
import type * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";

type Held = Disposable | Cancel;

/** What one caller holds on one widget. All of it is released when either of them ends. */
export class Claim {
  /** Fires when the widget is destroyed itself, rather than along with its parent. */
  readonly destroyed = new Emitter();
  readonly #held = new Map<unknown, Held>();

  /** Releases what the key held before. */
  hold<T extends Held>(key: unknown, thing: T): T {
    this.release(key);
    this.#held.set(key, thing);
    return thing;
  }

  get<T extends Held>(key: unknown): T | undefined {
    return this.#held.get(key) as T | undefined;
  }

  release(key: unknown): void {
    const thing = this.#held.get(key);
    this.#held.delete(key);
    if (typeof thing === "function") thing();
    else thing?.dispose();
  }

  /** Last first. */
  releaseAll(except?: unknown): void {
    forEachDespiteErrors([...this.#held.keys()].reverse(), (key) => key !== except && this.release(key));
  }
}

class Claims {
  readonly #claims = new Map<ui.Widget, Claim>();

  constructor(private readonly scope: Scope) {}

  find(widget: ui.Widget): Claim | undefined {
    return this.#claims.get(widget);
  }

  make(widget: ui.Widget): Claim {
    const claim = new Claim();
    this.#claims.set(widget, claim);
    let isDirect = false;
    const stop = widget.listen("change", (change) => {
      if (change === "disposing") isDirect = widget.parent !== undefined;
      if (change !== "disposed") return;
      if (isDirect || claim.get(LODGER)) claim.destroyed.emit();
      release();
    });
    const release = this.scope.own(() => {
      stop();
      claim.releaseAll();
      this.#claims.delete(widget);
    });
    return claim;
  }
}

/** The key held on an own widget that was built into somebody else's. It counts as destroyed when that one goes. */
export const LODGER = Symbol("lodger");

export function claimOn(scope: Scope, widget: ui.Widget): Claim {
  const claims = scope.single(Claims);
  return claims.find(widget) ?? claims.make(widget);
}

export function findClaim(scope: Scope, widget: ui.Widget | undefined): Claim | undefined {
  return widget && scope.single(Claims).find(widget);
}

/** What all callers share about each widget. An entry lives as long as its widget. */
class Ledger {
  readonly entries = new Map<unknown, WeakMap<ui.Widget, unknown>>();
}

/** The one table, for all callers, that `key` names. Whoever writes a caller into it takes that out at teardown. */
export function ledgerOf<T>(scope: Scope, key: unknown): WeakMap<ui.Widget, T> {
  const { entries } = scope.shared(Ledger);
  let table = entries.get(key);
  if (!table) {
    table = new WeakMap();
    entries.set(key, table);
  }
  return table as WeakMap<ui.Widget, T>;
}
