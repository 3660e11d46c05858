import { expect, onTestFinished } from "vitest";
import { launchBrowser } from "./browser.ts";
import { startCommand } from "./command.ts";
import { scratchFolder } from "./scratch.ts";

/** The real command and its page in a real browser. Widgets are only read through the API; all input is real. */
export async function openGame({ home = scratchFolder(), args = [], env, browserArgs, size = [1024, 640] } = {}) {
  const host = startCommand(["--no-open", "--home", home, ...args], env);
  const [url, browser] = await Promise.all([host.says(/is at (\S+)\n/), launchBrowser(browserArgs)]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: size[0], height: size[1] } });
  await page.goto(url);

  const infos = (selector) =>
    page.evaluate((query) => {
      const ui = globalThis.stenness?.ui();
      const showing = (view) => !view || (view.visible() && showing(view.parent()));
      const matches = [ui?.root(), ui?.shown()].flatMap((root) => root?.matchAll(query) ?? []).filter(showing);
      return matches.map((view) => ({
        text: view.text(),
        rootBox: { ...view.rootPos(), ...(view.chrome()?.frame ?? view.size()) },
        position: view.position(),
        focused: view.focused(),
      }));
    }, selector);

  /** Waits for a showing widget of either tree, and gives the first. */
  async function widget(selector) {
    await expect.poll(() => infos(selector), { message: selector }).not.toEqual([]);
    return (await infos(selector))[0];
  }

  return {
    host,
    home,
    url,
    page,
    infos,
    widget,
    texts: async (selector) => (await infos(selector)).map(({ text }) => text),
    problems: () => page.evaluate(() => stenness.problems()),
    async click(selector, options) {
      const { x, y, w, h } = (await widget(selector)).rootBox;
      await page.mouse.click(x + w / 2, y + h / 2, options);
    },
    /** Types a console command. */
    async command(line) {
      await page.keyboard.type(`:${line}\n`);
    },
    async worldDrawn() {
      await page.waitForFunction(
        () => stenness.session().current()?.ui().locate("@MapView").find()?.loading === false,
        undefined,
        { timeout: 90_000, polling: 100 },
      );
    },
  };
}
