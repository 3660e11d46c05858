import { systemClock } from "../../../src/base/clock.ts";
import { loadPageGraphics, PageScreen } from "../../../src/page/ui/index.ts";
import { Tree } from "../../../src/ui/index.ts";

/** An empty tree on the harness page's canvas. */
export async function startScreen(report) {
  const graphics = await loadPageGraphics({ software: true });
  const canvas = document.querySelector("canvas");
  const screen = new PageScreen({ canvas, graphics, clock: systemClock(globalThis), report });
  const tree = new Tree({ toolkit: screen.toolkit, report });
  screen.show(tree);
  return { canvas, graphics, screen, tree };
}
