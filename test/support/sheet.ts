import { createArt } from "../../src/practice/art/index.ts";
import { Writer } from "../../src/protocol/values/index.ts";
import { readContainer } from "../../src/resources/container.ts";
import { tooltipLayer, writeContainer } from "../../src/resources/write/index.ts";
import { at } from "./stage.ts";

export const [SHEET, FOOD, ABILITIES, STUDY, SKILLS, CREDOS, LORE, WOUNDS, QUESTS, SCHOOLS, FIGHT, ROW] = Array.from(
  { length: 12 },
  (_, index) => 10 + index,
);

const picture = readContainer(createArt().get("gfx/invobjs/apple").bytes).layers.find(({ type }) => type === "image");

/** Any name but `missing` is a resource whose title is its last word. Those under `fev/` are food events. */
export async function invent(name) {
  if (name === "missing") throw new Error("no such resource");
  const word = name.split("/").at(-1);
  const title = word[0].toUpperCase() + word.slice(1);
  const layers = [picture, tooltipLayer(title), { type: "pagina", data: new Writer().text(`About ${word}.`).finish() }];
  const event = new Writer().int8(1).color({ r: 200, g: 90, b: 40, a: 255 }).string(`${title} +1`).int16(word.length);
  return writeContainer({
    version: 1,
    layers: name.startsWith("fev/") ? [...layers, { type: "foodev", data: event.finish() }] : layers,
  });
}

/** Adds an empty sheet with all its tabs, and a list of opponents, to a scripted game. */
export function createSheet(server) {
  server.create(SHEET, "chr", 1, ["chr"]);
  const tabs = {
    battr: FOOD,
    sattr: ABILITIES,
    skill: SKILLS,
    credo: CREDOS,
    expls: LORE,
    wounds: WOUNDS,
    quests: QUESTS,
  };
  for (const [type, id] of Object.entries(tabs)) server.create(id, type, SHEET, ["tab"]);
  server.create(STUDY, "inv", ABILITIES, ["study"], at(4, 4));
  server.create(SCHOOLS, "fmg", SHEET, ["fmg"], 3, 10, 30);
  server.create(FIGHT, "frv", 1, ["fight"]);
}
