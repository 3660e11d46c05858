import { loadNodeGraphics } from "../../../src/host/canvas.ts";
import { withAddon } from "../../support/addon.ts";
import { enterPlain, fetchPlain } from "../../support/plain.ts";

export { idOf, PLAYER, sprite, Tile } from "../../support/plain.ts";

/** An addon, and a character on a plain whose server is the test. Lua has `s`, `world`, `me` and `at(x, y)`. */
export async function onPlain(addon = {}, { painting = false, ...ground } = {}) {
  const set = await withAddon(addon, { fetch: fetchPlain, graphics: painting ? await loadNodeGraphics() : undefined });
  const enter = (options) => enterPlain(set, options);
  const first = await enter(ground);
  set.lua(`s = hafen.session():current() world = s:world() me = s:player():gob()
    function at(x, y) return world:position(x, y) end
    function xy(p) return p and {math.floor(p:x() * 10 + 0.5) / 10, math.floor(p:y() * 10 + 0.5) / 10} end
    function square(x, y, r) return {at(x - r, y - r), at(x + r, y - r), at(x + r, y + r), at(x - r, y + r)} end`);
  return { ...set, ...first, enter };
}
