import { MAX_CHAT_LENGTH } from "../../../game/models/social/chat.ts";
import { Button, isPlainKey, Palette, Panel, Row, TextEntry, type Tree } from "../../../ui/index.ts";
import { clientKey } from "../../options/keys.ts";
import { ChannelView, LOG_SIZE } from "./channel-view.ts";

const PADDING = 8;
const TABS_HEIGHT = 27;
const ENTRY_HEIGHT = 26;

/** A tab for each channel, the chosen channel's lines, and a line to type in. */
export class ChatPanel extends Panel {
  override readonly type = "ChatUI";
  override readonly role = "chat";
  readonly system: ChannelView;
  readonly #tabs: Row;
  readonly #entry: TextEntry;
  readonly #tabOf = new Map<ChannelView, Button>();
  #chosen: ChannelView;

  constructor(tree: Tree) {
    super(
      tree,
      { w: LOG_SIZE.w + 2 * PADDING, h: TABS_HEIGHT + LOG_SIZE.h + ENTRY_HEIGHT + 2 * PADDING },
      "chat.frame",
    );
    this.#tabs = this.addPart(new Row(tree, { gap: 3 }), { x: PADDING, y: PADDING });
    this.#entry = new TextEntry(tree, { width: LOG_SIZE.w, placeholder: "Press Enter to speak" });
    this.#entry.autoFocus = false;
    this.addPart(this.#entry, { x: PADDING, y: this.h - PADDING - this.#entry.h });
    this.system = new ChannelView(tree);
    this.#chosen = this.system;
    this.addChannel(this.system);

    this.#entry.onSubmit((text) => this.#say(text));
    this.#entry.listen("key", (input) => isPlainKey(input, "Escape") && this.#leaveEntry());
    this.bindKey(clientKey(tree.toolkit, "chat-quick"), () => this.#enterEntry());
  }

  addChannel(channel: ChannelView): void {
    const tab = this.#tabs.add(new Button(this.tree, channel.title));
    this.#tabOf.set(channel, tab);
    this.addPart(channel, { x: PADDING, y: PADDING + TABS_HEIGHT });
    tab.onPress(() => this.#choose(channel));
    channel.onLine(() => {
      if (channel !== this.#chosen) tab.color = Palette.frost;
    });
    channel.onWanted(({ keyboard }) => {
      this.#choose(channel);
      if (keyboard) this.#enterEntry();
    });
    channel.own(() => {
      this.#tabOf.delete(channel);
      tab.dispose();
      if (channel === this.#chosen && !this.system.disposed) this.#choose(this.system);
    });
    channel.visible = false;
    tab.color = Palette.faded;
    if (this.#chosen === this.system) this.#choose(channel);
  }

  #choose(channel: ChannelView): void {
    const before = this.#tabOf.get(this.#chosen);
    if (before) before.color = Palette.faded;
    this.#chosen.visible = false;
    this.#chosen = channel;
    channel.visible = true;
    this.#tabOf.get(channel)!.color = undefined;
    this.#entry.enabled = channel.model !== undefined;
  }

  /** From the System tab, it goes to the first channel where one can speak. */
  #enterEntry(): void {
    const spoken = [this.#chosen, ...this.#tabOf.keys()].find((channel) => channel.model);
    if (!spoken) return;
    this.#choose(spoken);
    this.#entry.focus();
  }

  #leaveEntry(): true {
    this.focusOn(undefined);
    return true;
  }

  /** A line that is too long stays in the entry, so that nothing typed is lost. */
  #say(typed: string): void {
    const text = typed.replace(/\p{Cc}/gu, " ").trim();
    if ([...text].length > MAX_CHAT_LENGTH) {
      this.#chosen.note({ text: `A line can have ${MAX_CHAT_LENGTH} characters at most.`, isError: true });
      return;
    }
    if (text !== "") this.#chosen.model?.say(text);
    this.#entry.value = "";
    this.#leaveEntry();
  }
}
