import type { ClientHost } from "../../../api/core/host.ts";
import type { Size } from "../../../base/geometry.ts";
import { Tabs, type Widget } from "../../../ui/index.ts";
import { named, ToolWindow } from "../common/tool-window.ts";
import { MessageLog } from "./message-log.ts";
import { MessagesPage } from "./messages-page.ts";
import { WidgetsPage } from "./widgets-page.ts";

/** The widgets on one page, and their messages on the other. Messages are recorded while the window is open. */
export class InspectorWindow extends ToolWindow {
  readonly #tabs: Tabs;
  readonly #widgets: WidgetsPage;
  readonly #messages: MessagesPage;

  constructor(client: ClientHost) {
    const { layer } = client.screen;
    const sizes = { size: { w: 560, h: 400 }, minimumSize: { w: 460, h: 260 } };
    super(layer, { id: "inspector", title: "Inspector", ...sizes, place: { x: 0.68, y: 0.1 } });
    this.#tabs = this.add(named("inspector/tabs", new Tabs(layer)));
    this.#widgets = this.#tabs.addPage("Widgets", new WidgetsPage(client, this));
    this.#messages = this.#tabs.addPage("Messages", new MessagesPage(layer, this.own(new MessageLog(client))));
    this.#tabs.onChange(() => this.refresh());
  }

  /** Without a widget, it lets the user point at one. */
  inspect(widget?: Widget): void {
    this.#tabs.drive(0);
    if (widget) this.#widgets.choose(widget);
    else this.#widgets.point();
  }

  showMessages(): void {
    this.#tabs.drive(1);
  }

  override refresh(): void {
    this.#widgets.refresh();
    this.#messages.refresh();
  }

  protected override arrange({ w, h }: Size): void {
    for (const page of this.#tabs.pages) page.resize({ w, h: h - page.y });
  }
}
