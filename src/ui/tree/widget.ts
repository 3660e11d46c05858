import { clamp, type Point, type Rect, type Size } from "../../base/geometry.ts";
import type { Look, Site } from "../style/style.ts";
import { backOfBand, frontOfBand } from "./bands.ts";
import type { ChildChange, WidgetChange } from "./hooks.ts";
import { Interactive } from "./interactive.ts";
import type { Tree } from "./tree.ts";

export type WidgetClass<T extends Widget> = abstract new (...args: never[]) => T;

const NO_SIZE: Size = { w: 0, h: 0 };
const NO_CHILDREN: Widget[] = [];

/** `withinReach` keeps this much of a widget inside its parent. */
const REACHABLE = 100;

/** A box in a tree. All lengths are whole design pixels, and a widget draws and is hit only inside its parent. */
export class Widget extends Interactive {
  /** The public type name that selectors and addons match. */
  readonly type: string = "Widget";
  #tree: Tree;
  #parent: Widget | undefined;
  /** Only ever appended to or replaced, so that a walk survives removals. */
  #children = NO_CHILDREN;
  #x = 0;
  #y = 0;
  #w: number;
  #h: number;
  #scrollX = 0;
  #scrollY = 0;
  #band = 0;
  #visible = true;
  #enabled = true;
  #attached = false;
  #focusable = false;
  #serverId: number | undefined;

  constructor(tree: Tree, size: Size = NO_SIZE) {
    super();
    this.#tree = tree;
    this.#w = wholeLength(size.w);
    this.#h = wholeLength(size.h);
  }

  /** Makes the top of a tree. */
  static asRoot(root: Widget): Widget {
    root.#attached = true;
    return root;
  }

  protected get self(): Widget {
    return this;
  }

  get tree(): Tree {
    return this.#tree;
  }

  get parent(): Widget | undefined {
    return this.#parent;
  }

  /** The direct children, back to front. */
  get children(): readonly Widget[] {
    return this.#children;
  }

  /** Whether the chain of parents ends at the tree's root. */
  get attached(): boolean {
    return this.#attached;
  }

  /** Where `add` puts children. A scroll port answers with its inner area. */
  get content(): Widget {
    return this;
  }

  /** What the widget says, for introspection. A subclass calls `identityChanged` when it changes. */
  get text(): string | undefined {
    return undefined;
  }

  /** The name of the resource that the widget stands for, if any. */
  get resourceName(): string | undefined {
    return undefined;
  }

  get serverId(): number | undefined {
    return this.#serverId;
  }

  set serverId(id: number | undefined) {
    this.#tree.rebind(this, this.#serverId, id);
    this.#serverId = id;
  }

  /** Everything below this widget, lazily, each before its children. */
  *descendants<T extends Widget = Widget>(type?: WidgetClass<T>): Generator<T> {
    for (const child of this.#children) {
      if (child.#parent !== this) continue;
      if (!type || child instanceof type) yield child as T;
      if (child.#parent === this && child.#children.length > 0) yield* child.descendants(type);
    }
  }

  /** The nearest of this widget and its ancestors that is of the type. */
  closest<T extends Widget>(type: WidgetClass<T>): T | undefined {
    return this instanceof type ? this : this.#parent?.closest(type);
  }

  /** True of the widget itself too. */
  isWithin(ancestor: Widget): boolean {
    return this === ancestor || (this.#parent?.isWithin(ancestor) ?? false);
  }

  /** Puts `child` at the front of its band, taking it from any other parent or tree. */
  add<T extends Widget>(child: T, at?: Point): T {
    if (this.content !== this) return this.content.add(child, at);
    this.addPart(child, at);
    child.#run("added");
    child.#tellParent("added");
    if (this.#tree.toolkit.styles.customised) child.restyle();
    this.#tree.toolkit.styles.rearrange(child);
    this.#tree.focus.offer(child);
    return child;
  }

  /** Links a control's own part beside its content. No hook runs, so a constructor may call it. */
  protected addPart<T extends Widget>(child: T, at?: Point): T {
    if (this.disposed || child.disposed) throw new Error("A disposed widget cannot be added or added to.");
    if (this.isWithin(child) || child === child.#tree.root) throw new Error("A widget cannot be put inside itself.");
    child.remove();
    if (at) {
      child.#x = whole(at.x);
      child.#y = whole(at.y);
    }
    child.#parent = this;
    const index = frontOfBand(this.#children, child.#band);
    if (index > 0 && index === this.#children.length) this.#children.push(child);
    else this.#children = this.#children.toSpliced(index, 0, child);
    child.#join(this.#tree, this.#attached);
    child.invalidate();
    if (this.#attached) this.#tree.changed();
    return child;
  }

  /** Takes the widget out of its parent without disposing it. Its grabs end. */
  remove(): void {
    const parent = this.#parent;
    if (!parent) return;
    this.invalidate();
    const wasAttached = this.#attached;
    parent.#children = parent.#children.toSpliced(parent.#children.lastIndexOf(this), 1);
    this.#parent = undefined;
    this.#join(this.#tree, false);
    this.#tree.left(this, parent, wasAttached);
    parent.#childChanged(this, "removed");
    this.#announce("removed");
  }

  /** Removes the widget, then disposes its children and what it owns. Safe to repeat. */
  override dispose(): void {
    if (this.disposed) return;
    this.#announce("disposing");
    if (this.disposed) return;
    // Out of a tree too, a mirror may be showing it.
    if (!this.#parent && this.hears("damage")) this.invalidate();
    this.remove();
    this.#disposeSubtree();
  }

  #disposeSubtree(): void {
    const children = this.#children;
    this.#children = NO_CHILDREN;
    for (const child of children) {
      child.#parent = undefined;
      child.dispose();
    }
    this.#join(this.#tree, false);
    this.#tree.release(this);
    this.serverId = undefined;
    this.#tree.contain(this, "dispose", () => super.dispose());
    this.#announce("disposed");
    this.stopListening();
  }

  #join(tree: Tree, attached: boolean): void {
    if (tree === this.#tree && attached === this.#attached) return;
    if (tree !== this.#tree) {
      this.#tree.release(this);
      this.serverId = undefined;
    }
    this.#tree = tree;
    this.#attached = attached;
    if (this.hearsAnything || this.pointerMove) tree.enrol(this);
    for (const child of this.#children) child.#join(tree, attached);
  }

  get band(): number {
    return this.#band;
  }

  /** A change lands the widget at the front of the new band. */
  set band(band: number) {
    if (band === this.#band) return;
    this.#band = band;
    this.raise();
  }

  raise(): void {
    this.#restack(frontOfBand);
  }

  lower(): void {
    this.#restack(backOfBand);
  }

  /** Moves to an index among the siblings, or as near to it as the band allows. */
  restackAt(index: number): void {
    this.#restack((others, band) => Math.max(backOfBand(others, band), Math.min(index, frontOfBand(others, band))));
  }

  #restack(indexAmong: (others: readonly Widget[], band: number) => number): void {
    const parent = this.#parent;
    if (!parent) return;
    const others = parent.#children.filter((sibling) => sibling !== this);
    const index = indexAmong(others, this.#band);
    if (parent.#children[index] === this) return;
    parent.#children = others.toSpliced(index, 0, this);
    this.#tree.restacked();
    this.invalidate();
    this.#tellParent("order");
  }

  get x(): number {
    return this.#x;
  }

  get y(): number {
    return this.#y;
  }

  get w(): number {
    return this.#w;
  }

  get h(): number {
    return this.#h;
  }

  /** Children show at their position minus the scroll offset. */
  get scrollX(): number {
    return this.#scrollX;
  }

  get scrollY(): number {
    return this.#scrollY;
  }

  move(to: Point): void {
    const x = whole(to.x);
    const y = whole(to.y);
    if (x === this.#x && y === this.#y) return;
    this.invalidate();
    this.#x = x;
    this.#y = y;
    this.invalidate();
    this.#tellParent("moved");
  }

  /** The nearest place to this one that leaves the widget's top edge within reach. */
  withinReach({ x, y }: Point): Point {
    const { parent, w, h } = this;
    if (!parent) return { x, y };
    const [across, down] = [Math.min(REACHABLE, w), Math.min(REACHABLE, h)];
    return { x: clamp(x, across - w, parent.w - across), y: clamp(y, 0, parent.h - down) };
  }

  moveWithinReach(to: Point): void {
    this.move(this.withinReach(to));
  }

  resize(size: Size): void {
    if (!this.setSize(size)) return;
    this.#run("resized");
    for (const child of this.#children) {
      if (child.#parent !== this) continue;
      child.#run("parentResized");
      this.#tree.toolkit.styles.rearrange(child);
      child.#announce("parentResized");
    }
    this.#tree.toolkit.styles.arrange(this);
    this.#tellParent("resized");
  }

  /** A window's is the box inside its frame. */
  get contentSize(): Size {
    return this;
  }

  resizeContent(size: Size): void {
    this.resize(size);
  }

  /** Resizes without running a hook, for constructors. Answers whether the size changed. */
  protected setSize(size: Size): boolean {
    const w = wholeLength(size.w);
    const h = wholeLength(size.h);
    if (w === this.#w && h === this.#h) return false;
    this.invalidate();
    this.#w = w;
    this.#h = h;
    this.invalidate();
    return true;
  }

  scrollChildren(offset: Point): void {
    if (offset.x === this.#scrollX && offset.y === this.#scrollY) return;
    this.#scrollX = whole(offset.x);
    this.#scrollY = whole(offset.y);
    this.invalidate();
  }

  /** How far the visible children reach. */
  extentOfChildren(except?: Widget): Size {
    let w = 0;
    let h = 0;
    for (const child of this.#children) {
      if (!child.#visible || child === except) continue;
      w = Math.max(w, child.#x + child.#w);
      h = Math.max(h, child.#y + child.#h);
    }
    return { w, h };
  }

  pack(): void {
    this.resize(this.extentOfChildren());
  }

  /** The box in root coordinates. For a widget outside the tree, they are those of its topmost ancestor. */
  get rootBox(): Rect {
    let x = 0;
    let y = 0;
    for (let widget: Widget = this; widget.#parent; widget = widget.#parent) {
      x += widget.#x - widget.#parent.#scrollX;
      y += widget.#y - widget.#parent.#scrollY;
    }
    return { x, y, w: this.#w, h: this.#h };
  }

  /** Where this widget shows, seen from the corner of any other, in any tree. */
  positionIn(other: Widget): Point {
    return other.fromRoot(this.rootBox);
  }

  fromRoot(point: Point): Point {
    const { x, y } = this.rootBox;
    return { x: point.x - x, y: point.y - y };
  }

  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    if (visible !== this.#visible) {
      this.invalidate();
      this.#visible = visible;
      this.invalidate();
      this.#tellParent("visibility");
      this.#tree.changed();
    }
    // Even if nothing changed: a widget may have been added, and so focused, inside a hidden one.
    if (!visible) this.#tree.focus.withdraw(this, this.#parent);
    else if (this.#focusable) this.#tree.focus.offer(this);
  }

  /** Visible, and so is every ancestor. */
  get showing(): boolean {
    return this.#visible && (this.#parent?.showing ?? true);
  }

  /** A disabled widget swallows presses and takes no keys, and neither do its children. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled) return;
    this.#enabled = enabled;
    if (!enabled) this.#tree.focus.withdraw(this, this.#parent, true);
    this.invalidate();
    this.#tree.changed();
  }

  /** Enabled, and so is every ancestor. */
  get usable(): boolean {
    return this.#enabled && (this.#parent?.usable ?? true);
  }

  /** Sealed, or inside a widget that is. */
  get underSeal(): boolean {
    return this.sealed === true || (this.#parent?.underSeal ?? false);
  }

  get hovered(): boolean {
    return this.#tree.pointer.isOver(this);
  }

  get focusable(): boolean {
    return this.#focusable;
  }

  set focusable(focusable: boolean) {
    this.#focusable = focusable;
    this.autoFocus = focusable;
    if (!this.#parent) return;
    if (focusable) this.#tree.focus.offer(this);
    else this.#tree.focus.withdraw(this, this.#parent);
  }

  /** What the stylesheet resolves to on this widget, for its own site or for a part of it. */
  look(site: Site | undefined = this.site): Look {
    return this.#tree.toolkit.styles.resolve(this, site);
  }

  /** Resolves the styles of this subtree afresh. */
  restyle(): void {
    const { styles } = this.#tree.toolkit;
    styles.forget(this);
    for (const child of this.#children) child.restyle();
    this.#run("restyled");
    styles.arrange(this);
    this.#tellParent("style");
    this.invalidate();
  }

  /** Says that something a selector can match has changed: `text`, `resourceName` or `name`. */
  identityChanged(): void {
    this.#announce("identity");
    if (!this.#attached) return;
    if (this.#tree.toolkit.styles.customised) this.restyle();
    this.#tree.changed();
  }

  /** Asks for the widget, or a part of it, to be redrawn. */
  invalidate(area?: Rect): void {
    let left = area ? Math.max(0, Math.floor(area.x)) : 0;
    let top = area ? Math.max(0, Math.floor(area.y)) : 0;
    let right = area ? Math.min(this.#w, Math.ceil(area.x + area.w)) : this.#w;
    let bottom = area ? Math.min(this.#h, Math.ceil(area.y + area.h)) : this.#h;
    for (let widget: Widget = this; left < right && top < bottom; ) {
      if (widget.hears("damage")) widget.signal("damage", { x: left, y: top, w: right - left, h: bottom - top });
      widget.retained?.damage.add({ x: left, y: top, w: right - left, h: bottom - top });
      const parent = widget.#parent;
      if (!parent || !widget.#visible) return;
      const x = widget.#x - parent.#scrollX;
      const y = widget.#y - parent.#scrollY;
      left = Math.max(0, left + x);
      top = Math.max(0, top + y);
      right = Math.min(parent.#w, right + x);
      bottom = Math.min(parent.#h, bottom + y);
      widget = parent;
    }
  }

  #run(hook: "added" | "resized" | "parentResized" | "restyled"): void {
    if (this[hook]) this.#tree.contain(this, hook, () => this[hook]?.());
  }

  #tellParent(change: ChildChange): void {
    if (this.#parent) this.#parent.#childChanged(this, change);
    this.#announce(change);
  }

  #announce(change: WidgetChange): void {
    if (this.hears("change")) this.signal("change", change);
  }

  #childChanged(child: Widget, change: ChildChange): void {
    if (this.childChanged) this.#tree.contain(this, "childChanged", () => this.childChanged?.(child, change));
  }
}

/** Also turns -0, NaN and the infinities into 0. */
function whole(value: number): number {
  return Math.round(value) | 0;
}

function wholeLength(value: number): number {
  return Math.max(0, whole(value));
}
