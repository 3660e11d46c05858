// A Lua addon on a page's screen. Each workload gives the median script time of a frame, or of a call, in milliseconds.
import { LuaRunner } from "../../src/addons/lua/runner.ts";
import { compile } from "../../src/lua/index.ts";
import { Button, Label, Window } from "../../src/ui/index.ts";
import { startScreen } from "../../test/ui/browser/page-screen.ts";
import { median } from "../measure.ts";

function fail(where, error) {
  throw new Error(where, { cause: error });
}

const { screen } = await startScreen(fail);
const { clock, profiler } = screen.toolkit;
const host = { clock, profiler, screen, sessions: [], onStep: () => () => {}, log: fail, notify: fail };
const lua = new LuaRunner(host, {}).openConsole();
const chunkOf = (source) => compile(source, "bench");

/** 100 rows of a bar, an outline, a line and two texts. `step` is what each frame does to the rows' values. */
const PAINTER = (step) => `
  local values = {}
  for row = 1, 100 do values[row] = row end
  local frame = 0
  hafen.ui():window():position(0, 0):size(640, 400):on("Draw", function(event)
    local g = event:g()
    frame = frame + 1
    ${step}
    for row, value in ipairs(values) do
      local x, y = (row - 1) % 4 * 160, math.floor((row - 1) / 4) * 16
      g:color(40 + row, 90, 60) g:frect(x, y, value % 150, 14)
      g:color(200, 200, 200) g:rect(x, y, 150, 14) g:line(x + 75, y, x + 75, y + 14)
      g:color() g:text("Row " .. row, x + 2, y) g:atext(tostring(value), x + 148, y, 1, 0)
    end
  end)`;

const STEPS = {
  unchanged: "",
  one: "values[50] = frame",
  all: "for row = 1, 100 do values[row] = frame * 100 + row end",
};

function paint(kind) {
  lua.run(chunkOf(PAINTER(STEPS[kind])));
  screen.draw();
  const frame = () => {
    const repainted = screen.draw().length > 0;
    if (repainted === (kind === "unchanged")) throw new Error("The frame's damage is not what the workload is about.");
  };
  return median(frame, { warmUp: 120, repeats: 61, prepare: () => new Promise(requestAnimationFrame) });
}

/** Windows of 50 widgets each. */
async function select(widgets) {
  const { layer } = screen;
  for (let index = 0; index < widgets / 50; index++) {
    const window = layer.root.add(new Window(layer, { title: `Chest ${index}` }));
    for (let row = 0; row < 47; row++) window.add(new (row % 2 ? Label : Button)(layer, `Row ${row}`));
  }
  const calls = 50;
  const chunk = chunkOf(`local root = hafen.ui():root()
    for _ = 1, ${calls} do assert(root:match("window[title=Chest 7] button[text=Row 20]")) end`);
  return (await median(() => lua.run(chunk))) / calls;
}

globalThis.harness = { paint, select };
