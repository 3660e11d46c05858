import type { Manifest } from "../../addons/manifest/manifest.ts";
import { NETWORK_PERMISSIONS, PERMISSIONS } from "../../api/core/permissions.ts";
import { Band, Button, Column, Label, Palette, Row, ScrollPort, type Tree, Widget, Window } from "../../ui/index.ts";

const WIDTH = 400;
const SCROLLBAR_ROOM = 16;
/** A longer list scrolls, so that the buttons stay on a small screen. */
const MAX_LIST_HEIGHT = 280;
/** The manifest's words must not push the permissions out of sight. */
const MAX_TITLE_LENGTH = 60;

export interface Question {
  readonly title: string;
  /** What the button that agrees says. */
  readonly verb: string;
  readonly manifests: readonly Manifest[];
  readonly note?: string;
}

/** A manifest's words, on one short line. */
export function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ");
  return line.length > MAX_TITLE_LENGTH ? `${line.slice(0, MAX_TITLE_LENGTH)}…` : line;
}

/** One line for each entry as it was written, with the hosts beside the network keys. */
function consentLines({ permissions, hosts }: Manifest): string[] {
  return Array.from(permissions, ([entry, keys]) => {
    const reaches = keys.some((key) => NETWORK_PERMISSIONS.includes(key));
    const where = reaches ? ` (${hosts.join(", ") || "no hosts"})` : "";
    return `${entry}: ${keys.map((key) => PERMISSIONS[key]).join("; ")}${where}`;
  });
}

/** Shows what addons ask for, where no addon can reach it. Closing the window is a no. */
export function askConsent(layer: Tree, { title, verb, manifests, note }: Question): Promise<boolean> {
  const paragraph = (text: string, color = Palette.oldParchment): Label =>
    new Label(layer, text, { width: WIDTH, color });
  const list = new Column(layer, { gap: 5, width: WIDTH });
  for (const manifest of manifests) {
    const { id, name, version, author } = manifest;
    const lines = consentLines(manifest);
    list.with(
      new Label(layer, oneLine(name), { width: WIDTH, site: "heading" }),
      paragraph([id, version, author && `by ${author}`].flatMap((part) => (part ? oneLine(part) : [])).join(", ")),
      new Label(layer, lines.length > 0 ? "It asks to:" : "It asks for no permissions."),
      ...lines.map((line) => new Label(layer, `• ${line}`, { width: WIDTH })),
    );
  }
  const size = { w: WIDTH + SCROLLBAR_ROOM, h: Math.min(list.h, MAX_LIST_HEIGHT) };
  const port = list.h > size.h ? new ScrollPort(layer, size) : new Widget(layer, size);
  port.add(list);
  const [agree, cancel] = [new Button(layer, verb, { width: 90 }), new Button(layer, "Cancel", { width: 90 })];
  const window = new Window(layer, { title });
  window.name = "addons/consent";
  window.sealed = true;
  window.band = Band.popup;
  window.add(
    new Column(layer, { gap: 10 }).with(
      port,
      paragraph(note ?? "This covers all of your characters."),
      new Row(layer, { gap: 8 }).with(new Widget(layer, { w: WIDTH + SCROLLBAR_ROOM - 196, h: 1 }), agree, cancel),
    ),
  );
  window.pack();
  layer.root.add(window, { x: (layer.root.w - window.w) >> 1, y: Math.max(0, (layer.root.h - window.h) >> 1) });

  return new Promise((resolve) => {
    window.own(() => resolve(false));
    window.onClose(() => window.dispose());
    cancel.onPress(() => window.dispose());
    agree.onPress(() => {
      resolve(true);
      window.dispose();
    });
  });
}
