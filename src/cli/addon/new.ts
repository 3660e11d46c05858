import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { API_VERSION } from "../../addons/manifest/versions.ts";
import { MANIFEST_FILE } from "../../addons/source.ts";
import { packageFile } from "../../host/package-files.ts";

/** Narrower than what loads: it also has to serve as a console command, and to stand in Lua and in selectors. */
const NEW_ID = /^[a-z][a-z0-9_-]{0,39}$/i;
const ABSENT_LIBRARIES = ["io", "debug", "coroutine", "bit32", "package"];

export async function newAddon(path: string): Promise<void> {
  const folder = resolve(path);
  const id = basename(folder);
  if (!NEW_ID.test(id)) {
    throw new Error(
      `"${id}" will not do as an id: use up to 40 letters, digits, "-" and "_", and start with a letter.`,
    );
  }
  if (existsSync(folder) && (await readdir(folder)).length > 0) throw new Error(`${folder} is not empty.`);
  const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;
  const files = {
    [MANIFEST_FILE]: json({
      id,
      name: id,
      version: "0.1.0",
      description: "Counts the trees in sight.",
      api_version: API_VERSION,
      files: ["main.lua"],
      permissions: [],
    }),
    "main.lua": MAIN,
    "tests/main.lua": TEST,
    ".luarc.json": json({
      "runtime.version": "Lua 5.2",
      "runtime.builtin": Object.fromEntries(ABSENT_LIBRARIES.map((name) => [name, "disable"])),
      "workspace.library": [".types"],
    }),
    ".types/hafen.lua": await readFile(packageFile("docs", "api", "hafen.lua")),
  };
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content, { flag: "wx" });
  }
  const quoted = (word: string): string => (/^[\w./\\:-]+$/.test(word) ? word : `"${word}"`);
  console.log(`Made ${folder}
  Play with it:  stenness --addons ${quoted(dirname(path))}
  Test it:       stenness addon test ${quoted(path)}`);
}

const MAIN = `local window = hafen.ui():window():title(ADDON.id):position(20, 80):size(180, 24)
local label = hafen.ui():label():name("trees"):parent(window):position(4, 4):text("Not in the world yet")

hafen.timer():every(1, function()
  local session = hafen.session():current()
  if session and session:character() then
    label:text(session:world():gob():count("/trees/") .. " trees in sight")
  end
end)

window:on("Close", function(event)
  event:preventDefault()
  window:visible(false)
end)

hafen.console():on("trees", function()
  window:visible(not window:visible())
end)
`;

const TEST = `test("it counts the trees in sight", function(t)
  t:advance(2)
  local trees = t:session():world():gob():count("/trees/")
  t:equal(t:find("[name=" .. ADDON.id .. "/trees]"):text(), trees .. " trees in sight")
  t:screenshot("trees")
end)

test(":trees hides the window", function(t)
  local window = t:find("window[title=" .. ADDON.id .. "]")
  t:command("trees")
  t:equal(window:visible(), false)
end)
`;
