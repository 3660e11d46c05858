import { contains, type Point } from "../../../base/geometry.ts";
import * as ui from "../../../ui/index.ts";
import { callback, handleOf, nilable, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { LiveHandle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { point } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { Session } from "../../session.ts";
import { builtBy, requireBuilt } from "../build/built.ts";
import { adopt, rehome } from "../edit/parents.ts";
import { matchesIn, mayReach, refuse, sessionOf } from "./reach.ts";
import type { Widget } from "./widget.ts";

type WidgetKind = new (scope: Scope, subject: ui.Widget) => Widget;

/** The Widget's verbs for what it is and where it stands in its tree. */
export abstract class TreeVerbs extends LiveHandle<ui.Widget> {
  protected override get identity(): string {
    const widget = this.subject;
    const id = this.id();
    return widget ? widget.type + (id === undefined ? "" : `#${id}`) : "gone";
  }

  /** The handle to another widget, if the caller may have one. */
  protected get handleOf(): (widget: ui.Widget | undefined) => Widget | undefined {
    const { scope } = this;
    const kind = this.constructor as WidgetKind;
    return (widget) =>
      widget && !widget.disposed && mayReach(scope, widget)
        ? scope.intern(kind, widget, () => new kind(scope, widget))
        : undefined;
  }

  /** False once it has left its tree. Reads then give `nil`, and writes do nothing. */
  exists(): boolean {
    return this.subject !== undefined;
  }

  /** The class that a selector names with `@`, such as `Window`. */
  type(): string | undefined {
    return this.subject?.type;
  }

  /** What it is for, as a selector names it. Most widgets have no role. */
  role(): string | undefined {
    return this.subject?.role;
  }

  /** The resource that it stands for, such as an item's. */
  res(): string | undefined {
    return this.subject?.resourceName;
  }

  /** The server's id for it, if the server made it. */
  id(): number | undefined {
    const widget = this.subject;
    return widget?.serverId !== undefined && sessionOf(this.scope, widget) ? widget.serverId : undefined;
  }

  /** The character in whose tree it stands. `nil` in the addon layer and on the login screen. */
  session(): Session | undefined {
    const host = sessionOf(this.scope, this.subject);
    return host && this.scope.sessionOf(host);
  }

  /** What its addon calls it, read as `addon/word`. Write one word, once, on a widget of your own. */
  get name() {
    return this.property(
      () => this.subject?.name,
      (word: string) => {
        const widget = this.subject;
        if (!widget) return;
        requireBuilt(this.scope, widget, "name");
        if (!/^[^\s\]/]+$/.test(word)) refuse("name", 'a name is one word, without "]" or "/"');
        if (widget.name !== undefined) refuse("name", `it is called ${widget.name} already`);
        widget.name = `${this.scope.caller.name}/${word}`;
        widget.identityChanged();
      },
    );
  }

  /** The id of the addon that built it. */
  addon(): string | undefined {
    return this.subject?.addon;
  }

  /** Whether you built it. Any other widget is borrowed. */
  owned(): boolean {
    return this.subject?.addon === this.scope.caller.name;
  }

  /** Whether it matches a selector. */
  is(selector: string): boolean {
    const parsed = new ui.Selector(selector);
    const widget = this.subject;
    return widget !== undefined && parsed.matches(widget);
  }

  /**
   * What it stands in. A widget of your own can be given a parent until the next step. A borrowed one can be taken
   * into a surface of yours in the same tree at any time, and `nil` gives it back.
   */
  get parent() {
    return this.property(
      () => this.handleOf(this.subject?.parent),
      (parent: Widget | null) => {
        const widget = this.subject;
        const target = parent && TreeVerbs.subjectOf(parent);
        if (!widget || target === undefined) return;
        const built = builtBy(this.scope, widget);
        if (built) rehome(built, target ?? this.scope.client.screen.layer.root);
        else adopt(this.scope, widget, target ?? undefined);
      },
    );
  }

  /** Its direct children, back to front. */
  children(): Collection<Widget> {
    return new Collection(this.scope, () => this.#handlesOf(this.subject?.children ?? []));
  }

  /** Visits it and all in it, depth first. A visit that returns `false` skips that widget's children. */
  walk(visit: (widget: Widget, depth: number) => unknown): this {
    const step = (widget: ui.Widget | undefined, depth: number): void => {
      const handle = this.handleOf(widget);
      if (!handle || visit(handle, depth) === false) return;
      for (const child of [...widget!.children]) step(child, depth + 1);
    };
    step(this.subject, 0);
    return this;
  }

  /** The one match among it and all in it. Two or more raise. */
  match(selector: string): Widget | undefined {
    return this.handleOf(ui.onlyOne(this.#matches("match", selector), `"${selector}"`));
  }

  /** Every match among it and all in it, in tree order. */
  matchAll(selector: string): Widget[] {
    return this.#handlesOf(this.#matches("matchAll", selector));
  }

  /** The deepest widget of this subtree at a point of the screen. */
  hit(at: Point): Widget | undefined {
    const widget = this.subject;
    return widget && contains(widget.rootBox, at) ? this.handleOf(widget.tree.pointer.widgetAt(at, widget)) : undefined;
  }

  #matches(verb: string, selector: string): ui.Widget[] {
    return matchesIn(this.scope, this.subject ?? refuse(verb, "the widget has left its tree"), selector);
  }

  #handlesOf(widgets: readonly ui.Widget[]): Widget[] {
    return widgets.map(this.handleOf).filter((handle) => handle !== undefined);
  }
}

export const anyWidget = handleOf(TreeVerbs as unknown as WidgetKind, "a Widget");

declareVerbs(TreeVerbs, "Widget", {
  name: { args: [["word", text]] },
  is: { args: [["selector", text]] },
  parent: { args: [["parent", nilable(anyWidget)]] },
  walk: { args: [["visit", callback<(widget: Widget, depth: number) => unknown>()]] },
  match: { args: [["selector", text]] },
  matchAll: { args: [["selector", text]] },
  hit: { args: [["point", point]] },
});
