import { appendTo } from "../../base/collections.ts";
import { Emitter } from "../../base/emitter.ts";
import type { Cancel } from "../../base/owner.ts";
import { Button, type Column, KeyButton, Label, Palette, RadioGroup, type Widget } from "../../ui/index.ts";
import type { Sounds } from "../sounds.ts";
import { choiceField, field, flagField, percentField } from "./fields.ts";
import { clientKey, isClientKey, KEY_SECTIONS, KEYS, type KeyId } from "./keys.ts";
import { CAMERA_MODES, type Settings } from "./settings.ts";

/** The width of the column that a page fills. */
export const PAGE_WIDTH = 410;

export interface OptionsPage {
  readonly title: string;
  /** Fills a fresh column on each visit. It is disposed when the player leaves the page. */
  build(column: Column): void;
}

const FRAME_LIMITS = [5, 15, 30, 60, 90, 120, 144, Number.POSITIVE_INFINITY];
const CAMERAS = {
  follow: "Following",
  ortho: "Isometric",
  bad: "Free",
  worse: "Free, without easing",
  rts: "Strategy",
};
const QUALITIES = { auto: "Chosen for this computer", full: "Full", light: "Light" } as const;
const SECTIONS: Readonly<Record<string, string>> = KEY_SECTIONS;

/** The pages of the options window. */
export class OptionPages {
  readonly #changed = new Emitter();
  readonly onChange = this.#changed.event;
  /** Sections of the keys' page that are not listed. Their keys still work. */
  readonly hiddenKeySections = new Set<string>();
  #pages: readonly OptionsPage[];

  constructor(settings: Settings, sounds: Sounds) {
    this.#pages = [
      { title: "Interface", build: (column) => interfacePage(column, settings) },
      { title: "Video", build: (column) => videoPage(column, settings) },
      { title: "World", build: (column) => worldPage(column, settings) },
      { title: "Audio", build: (column) => audioPage(column, settings, sounds) },
      { title: "Camera", build: (column) => cameraPage(column, settings) },
      { title: "Keys", build: (column) => keysPage(column, this.hiddenKeySections) },
    ];
  }

  get all(): readonly OptionsPage[] {
    return this.#pages;
  }

  add(page: OptionsPage): Cancel {
    this.#set([...this.#pages, page]);
    return () => this.#set(this.#pages.filter((other) => other !== page));
  }

  #set(pages: readonly OptionsPage[]): void {
    this.#pages = pages;
    this.#changed.emit();
  }
}

function hint(column: Column, text: string): Label {
  return new Label(column.tree, text, { width: PAGE_WIDTH, color: Palette.oldParchment });
}

function interfacePage(column: Column, settings: Settings): void {
  const { tree } = column;
  const keys = new RadioGroup(tree, ["PC", "Emacs"], { horizontal: true });
  keys.name = "option/editMode";
  keys.value = tree.toolkit.editMode === "pc" ? "PC" : "Emacs";
  keys.onChange((label) => {
    tree.toolkit.editMode = label === "PC" ? "pc" : "emacs";
  });
  column.with(
    percentField(tree, "Interface scale", settings.scale, { low: 50, high: 300, onRelease: true }),
    field(tree, "Keys in text fields", keys),
    choiceField(tree, "Fine placing: position", settings.posGran, [0, 2, 4, 8, 16], (steps) =>
      steps === 0 ? "Anywhere" : `${steps} steps in a tile`,
    ),
    choiceField(tree, "Fine placing: angle", settings.angGran, [1, 5, 10, 15, 30, 45, 90], (degrees) => `${degrees}°`),
  );
}

function videoPage(column: Column, settings: Settings): void {
  const { tree } = column;
  const limit = (frames: number): string => (Number.isFinite(frames) ? `${frames} a second` : "As the display");
  column.with(
    choiceField(tree, "Quality", settings.quality, ["auto", "full", "light"], (choice) => QUALITIES[choice]),
    flagField(tree, "Shadows", settings.shadows),
    flagField(tree, "Outlines, in full quality", settings.outlines),
    percentField(tree, "Resolution of the world", settings.renderScale, { low: 25, high: 200, onRelease: true }),
    percentField(tree, "Brightness", settings.brightness, { low: 100, high: 200 }),
    choiceField(tree, "Frames in front", settings.fpsLimit, FRAME_LIMITS, limit),
    choiceField(tree, "Frames in the background", settings.bgFpsLimit, FRAME_LIMITS, limit),
  );
}

function worldPage(column: Column, settings: Settings): void {
  const { tree } = column;
  const share = { low: 0, high: 100, whole: 100, onRelease: true };
  const heading = (text: string): Label => new Label(tree, text, { site: "heading" });
  column.with(
    heading("Ground"),
    flagField(tree, "Flat terrain", settings.flatTerrain),
    flagField(tree, "Low cliffs when flat", settings.simpleCliffs),
    flagField(tree, "Tile grid", settings.showGrid),
    flagField(tree, "Edges between grounds", settings.transitions),
    choiceField(tree, "Patches in the ground", settings.groundBlend, [0, 3, 6, 12], blendTitle),
    heading("Plants"),
    percentField(tree, "Grass and flowers", settings.flavor, share),
    percentField(tree, "Sprouts of a crop", settings.crops, { ...share, low: 5 }),
    percentField(tree, "Herbs in a clump", settings.forage, { ...share, low: 5 }),
    flagField(tree, "Trees sway", settings.treeEffects),
    heading("Air and weather"),
    flagField(tree, "Smoke", settings.smoke),
    flagField(tree, "Shadows of clouds", settings.clouds),
    flagField(tree, "Rain", settings.rain),
    flagField(tree, "Snow", settings.snow),
    flagField(tree, "Wet ground", settings.wetGround),
    flagField(tree, "Drink and drugs warp the view", settings.intoxication),
  );
}

function blendTitle(softness: number): string {
  return softness === 0 ? "None" : softness <= 3 ? "Sharp" : softness <= 6 ? "Soft" : "Softest";
}

function audioPage(column: Column, settings: Settings, sounds: Sounds): void {
  const { tree } = column;
  const volume = { low: 0, high: 100 };
  const test = new Button(tree, "Play a chime");
  test.onPress(() => sounds.chime());
  column.with(
    percentField(tree, "All sound", settings.masterVolume, volume),
    percentField(tree, "Interface", settings.uiVolume, volume),
    percentField(tree, "Events in the game", settings.eventVolume, volume),
    percentField(tree, "Ambience", settings.ambientVolume, volume),
    field(tree, "", test),
  );
}

function cameraPage(column: Column, settings: Settings): void {
  const { tree } = column;
  column.with(
    choiceField(tree, "Camera", settings.mode, CAMERA_MODES, (mode) => CAMERAS[mode]),
    percentField(tree, "Turning speed", settings.cameraSpeed, { low: 25, high: 300 }),
    flagField(tree, "Invert left and right", settings.invertHorizontal),
    flagField(tree, "Invert up and down", settings.invertVertical),
    hint(column, "Drag with the middle button to turn the camera, and roll the wheel to zoom."),
    hint(column, "The strategy camera is moved by that drag, and turned with Ctrl. Resetting it follows you again."),
  );
}

function keysPage(column: Column, hidden: ReadonlySet<string>): void {
  const { tree } = column;
  for (const id of Object.keys(KEYS)) clientKey(tree.toolkit, id as KeyId);
  column.add(hint(column, "Press a button and then a key. Escape cancels, Backspace resets, and Delete unbinds."));
  const sections = new Map<string, Widget[]>(Object.keys(SECTIONS).map((section) => [section, []]));
  for (const binding of tree.toolkit.keys.all) {
    // Other keys are named by their path, such as `addon/ID/name`, or `scm/RESOURCE` for an action's letter.
    const path = binding.id.split("/");
    const group = path[0] === "scm" ? "actions" : (path.at(-2) ?? "Other");
    const [section, title] = isClientKey(binding.id) ? KEYS[binding.id] : [group, path.at(-1)!];
    const button = new KeyButton(tree, binding);
    button.name = `key/${binding.id}`;
    appendTo(sections, section, field(tree, title, button));
  }
  for (const [section, rows] of sections) {
    if (hidden.has(section)) for (const row of rows) row.dispose();
    else column.with(new Label(tree, SECTIONS[section] ?? section, { site: "heading" }), ...rows);
  }
}
