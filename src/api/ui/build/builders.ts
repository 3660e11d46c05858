import type { Point } from "../../../base/geometry.ts";
import * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { followGestures } from "../edit/gestures.ts";
import { Built } from "./built.ts";
import { BuiltButton, BuiltCheckbox, BuiltEntry } from "./controls.ts";
import { BuiltGrid, BuiltMenu, type Entry, entryRows } from "./lists.ts";
import { BareSurface, DEFAULT_SIZE, SurfaceColumn, SurfaceMirror, SurfaceRow, SurfaceWindow } from "./surfaces.ts";

export const DEFAULT_POSITION: Point = { x: 100, y: 100 };

const CONTROL_WIDTH = 160;
const RANGE = { length: CONTROL_WIDTH, max: 100 };

const SURFACES = {
  window: (tree) => new SurfaceWindow(tree),
  widget: (tree) => new BareSurface(tree, DEFAULT_SIZE),
  column: (tree) => new SurfaceColumn(tree),
  row: (tree) => new SurfaceRow(tree),
  mirror: (tree) => new SurfaceMirror(tree, DEFAULT_SIZE),
} satisfies Record<string, (tree: ui.Tree) => ui.Widget>;

const BUILDERS = {
  ...SURFACES,
  label: (tree) => new ui.Label(tree),
  image: (tree) => new ui.Image(tree),
  separator: (tree) => new ui.Separator(tree, CONTROL_WIDTH),
  progress: (tree) => new ui.Progress(tree, { width: CONTROL_WIDTH }),
  button: (tree) => new BuiltButton(tree),
  check: (tree) => new BuiltCheckbox(tree),
  radio: (tree) => new ui.RadioGroup(tree, []),
  entry: (tree) => new BuiltEntry(tree, { width: CONTROL_WIDTH }),
  slider: (tree) => new ui.Slider(tree, RANGE),
  scrollbar: (tree) => new ui.Scrollbar(tree, RANGE),
  scroll: (tree) => new ui.ScrollPort(tree, DEFAULT_SIZE),
  listbox: (tree) => new ui.ListBox(tree, { size: DEFAULT_SIZE, row: entryRows }),
  dropdown: (tree) => new ui.DropBox(tree, { width: CONTROL_WIDTH, row: entryRows }),
  menu: (tree) => new BuiltMenu(tree, { size: DEFAULT_SIZE, row: entryRows }),
  grid: (tree) => new BuiltGrid(tree),
  table: (tree) => holdingNothing(new ui.Table<Entry>(tree, { size: DEFAULT_SIZE })),
  keybinding: (tree) => new ui.KeyButton(tree, undefined),
} satisfies Record<string, (tree: ui.Tree) => ui.Widget>;

export type Builder = keyof typeof BUILDERS;

function holdingNothing(table: ui.Table<Entry>): ui.Widget {
  table.changed.intercept((choice) => choice.preventDefault());
  return table;
}

export function build(scope: Scope, builder: Builder, parent = scope.client.screen.layer.root): Built {
  const widget: ui.Widget = BUILDERS[builder](parent.tree);
  const built = new Built(scope, widget);
  if (builder in SURFACES) built.canvas = widget;
  if (widget instanceof SurfaceWindow) fitOutWindow(built, widget);
  if (widget instanceof ui.ScrollPort) new Built(scope, widget.bar).isPart = true;
  if (widget instanceof ui.Control) widget.onChange(() => built.edited.emit());

  // A field takes the focus where it ends up, not in the layer that it passes through.
  const wantsFocus = widget instanceof ui.TextEntry;
  if (wantsFocus) widget.autoFocus = false;
  parent.add(widget, parent.parent ? undefined : DEFAULT_POSITION);
  widget.own(
    scope.onNextStep(() => {
      built.pending = false;
      if (!wantsFocus) return;
      widget.autoFocus = true;
      if (widget.closest(ui.Window)?.addon) widget.tree.focus.offer(widget);
    }),
  );
  return built;
}

function fitOutWindow(built: Built, window: SurfaceWindow): void {
  built.canvas = window.canvas;
  window.canvas.addon = window.addon;
  followGestures(built.scope, window);
  window.onClose(() => {
    // Hidden first, so that a window which it replaced stays closed.
    window.visible = false;
    window.dispose();
  });
}
