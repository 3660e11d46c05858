import cog from "@iconify-icons/game-icons/cog.js";
import papers from "@iconify-icons/game-icons/papers.js";
import type { ConsoleAnswer } from "../api/core/host.ts";
import { clamp, type Point } from "../base/geometry.ts";
import { Owner } from "../base/owner.ts";
import { clientKey } from "../hud/options/keys.ts";
import { OptionsWindow } from "../hud/options/options-window.ts";
import { FullScreen } from "../hud/screen/layout.ts";
import type { MenuEntry } from "../hud/screen/menu-bar.ts";
import { FloatCoord } from "../protocol/values/index.ts";
import { Band, KeyMatch, placeChild, Tree, type Window } from "../ui/index.ts";
import type { Application } from "./application.ts";
import { ConsolePanel } from "./console/console-panel.ts";
import { LoginScreen } from "./login/login-screen.ts";
import { Switcher } from "./sessions/switcher.ts";

const CONSOLE_MARGIN = 8;

/** The client's own interface, beside the sessions': the login screen, and the console and windows in the layer. */
export class Shell extends Owner {
  /** The buttons that every screen has. */
  readonly menu: readonly MenuEntry[] = [
    {
      text: "Sessions",
      tooltip: "Play several characters",
      key: "session-list",
      icon: papers,
      action: () => this.#toggleSwitcher(),
    },
    { text: "Options", tooltip: "Video, sound and keys", key: "opt", icon: cog, action: () => this.#toggleOptions() },
  ];
  readonly #windows = new Map<string, Window>();
  // Each is built when first shown, which a headless client may never do.
  #login: LoginScreen | undefined;
  #console: ConsolePanel | undefined;

  constructor(private readonly application: Application) {
    super();
  }

  get login(): LoginScreen {
    if (!this.#login) {
      const { screen, faults } = this.application;
      const tree = this.own(new Tree({ report: faults.report, toolkit: screen.layer.toolkit, size: screen.size }));
      this.#login = tree.root.add(new LoginScreen(tree, this.application, this.menu));
      this.bindKeys(tree);
    }
    return this.#login;
  }

  get loginTree(): Tree | undefined {
    return this.#login?.tree;
  }

  /** The layer gets no hotkeys, so every other tree carries the client's. */
  bindKeys({ root, toolkit }: Tree): void {
    root.bindKey(new KeyMatch(":"), () => this.#consolePanel.open());
    root.bindKey(clientKey(toolkit, "screenshot"), () => void this.#run("screenshot"));
    root.bindKey(clientKey(toolkit, "session-next"), () => this.#cycle(1));
    root.bindKey(clientKey(toolkit, "session-previous"), () => this.#cycle(-1));
  }

  print(answer: ConsoleAnswer): void {
    this.#consolePanel.print(answer);
  }

  /** With sessions behind the login screen, this is the way back to them. */
  showSwitcher(): void {
    if (!this.#windows.has("sessions")) this.#toggleSwitcher();
  }

  get #consolePanel(): ConsolePanel {
    if (!this.#console) {
      const { layer } = this.application.screen;
      const holder = new FullScreen(layer);
      holder.band = Band.popup;
      const panel = layer.root.add(holder).add(new ConsolePanel(layer, this.application.console));
      panel.listen("change", (change) => change !== "moved" && this.#placeConsole(panel));
      this.#console = panel;
    }
    return this.#console;
  }

  /** It stands on the game screen's line for it, and at the top of any other screen. */
  #placeConsole(panel: ConsolePanel): void {
    const { shown, size } = this.application.screen;
    const line = shown?.locate("hud.cmdline").all().at(-1)?.rootBox;
    const { x, y } = line ? { x: line.x, y: line.y + line.h - panel.h } : { x: (size.w - panel.w) / 2, y: 0 };
    panel.move({ x: clamp(x, 0, size.w - panel.w), y: clamp(y, CONSOLE_MARGIN, size.h - panel.h) });
  }

  async #run(command: string): Promise<void> {
    const answer = await this.application.console.run(command);
    if (answer) this.application.notify(answer.text, answer.isError);
  }

  #cycle(step: number): void {
    const { sessions, current } = this.application;
    const next = sessions.at(((current ? sessions.indexOf(current) : -1) + step) % sessions.length);
    if (next) this.application.show(next);
  }

  #toggleSwitcher(): void {
    this.#toggle("sessions", { x: 0.995, y: 0.01 }, (layer) => new Switcher(layer, this.application));
  }

  #toggleOptions(): void {
    this.#toggle("options", { x: 0.5, y: 0.4 }, (layer) => new OptionsWindow(layer, this.application.optionPages));
  }

  #toggle(key: string, { x, y }: Point, make: (layer: Tree) => Window): void {
    const open = this.#windows.get(key);
    if (open) {
      open.dispose();
      return;
    }
    const { layer } = this.application.screen;
    const window = placeChild(layer.root, make(layer), [new FloatCoord(x, y)]);
    this.#windows.set(key, window);
    window.own(() => this.#windows.delete(key));
    window.onClose(() => window.dispose());
    window.remember(key);
  }
}
