// Writes the table of docs/served-code.md from the registries in src. With --check it writes nothing, and fails if the
// table is not current. Run it with: node --import tsx scripts/generate-served-table.mjs
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WIDGET_TYPES } from "../src/hud/widget-types.ts";
import { ROOT } from "./checkout.mjs";

const PAGE = join(ROOT, "docs", "served-code.md");
const TABLE = /(?<=<!-- generated -->\n).*(?=<!-- end -->)/s;
const DECLARATION = /^(export )?const (\w+)\b.*= new ServedRegistry\b/gm;

/** What each entry of a `codeentry` layer is called for, and what unknown code gets. */
const ROLES = {
  wdg: ["Widgets and windows", "A stand-in that keeps the id and shows the children"],
  uimsg: ["The widget message `ext`", "Ignored"],
  msg: ["The notice `msg2`", "Its string arguments are shown"],
  tt: ["Lines of tooltips", "The line is left out"],
  ispr: ["Item icons", "The resource's plain picture"],
  pagina: ["Buttons of the action menu", "A plain button"],
  spr: ["Sprites", "Drawn by the default rules"],
  sprmod: ["Changes to a sprite", "No change"],
  rlink: ["Linked parts", "The part is left out"],
  objdelta: ["Attributes of objects", "The bytes are kept, and not read"],
  mat: ["Materials", "The resource's first plain material"],
  matpart: ["Parts of a material", "The part is left out"],
  pose: ["Poses", "The resource's plain animations"],
  tile: ["Kinds of ground", "The built-in kind that the tileset names"],
  flavor: ["Ground decoration", "None"],
  wtr: ["Weather", "None"],
  mapicon: ["Map icons", "The resource's plain picture"],
};

async function registriesIn(folder) {
  const registries = [];
  for (const path of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    const file = join(folder, path);
    for (const [, exported, name] of readFileSync(file, "utf8").matchAll(DECLARATION)) {
      if (!exported) throw new Error(`${name} in src/${path} should be exported, so that it can be listed.`);
      registries.push((await import(pathToFileURL(file).href))[name]);
    }
  }
  return registries;
}

const registries = await registriesIn(join(ROOT, "src"));
const rows = Object.entries(ROLES).map(([role, [purpose, otherwise]]) => {
  const listed = registries.filter((registry) => registry.role === role).flatMap(({ entries }) => entries);
  const widgets = role === "wdg" ? [...WIDGET_TYPES.keys()].filter((type) => type.includes("/")) : [];
  const names = [...new Set([...widgets, ...listed.flatMap((entry) => entry.names)])].sort();
  return `| \`${role}\` | ${purpose} | ${names.map((name) => `\`${name}\``).join(", ") || "None"} | ${otherwise} |\n`;
});
const table = `\n| Entry | Called for | Covered | Any other |\n| --- | --- | --- | --- |\n${rows.join("")}\n`;

const page = readFileSync(PAGE, "utf8").replaceAll("\r\n", "\n");
const fresh = page.replace(TABLE, () => table);
/** A formatter may have lined the columns up. */
const unpadded = (text) => text.replace(/([ -])\1+/g, "$1");
const isStale = unpadded(fresh) !== unpadded(page);
if (isStale && !process.argv.includes("--check")) writeFileSync(PAGE, fresh);
else if (isStale) {
  console.error("docs/served-code.md is out of date. Run: node --import tsx scripts/generate-served-table.mjs");
  process.exitCode = 1;
}
