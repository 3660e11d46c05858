import bubble from "@iconify-icons/game-icons/conversation.js";
import { ChatChannel } from "../../../game/models/social/channel.ts";
import { Chat } from "../../../game/models/social/chat.ts";
import type { KeyInput, TextEntry } from "../../../ui/index.ts";
import { bindClientKey, clientKey } from "../../options/keys.ts";
import type { GameScreen } from "../../screen/game-screen.ts";
import { compactButton } from "../../screen/menu-bar.ts";
import type { HudContext } from "../../server/view.ts";
import { ChannelView } from "./channel-view.ts";
import { ChatPanel, channelStep } from "./chat-panel.ts";
import { SmallChat } from "./small-chat.ts";

const HIDDEN_KEY = "chat/hidden";

/** Gives a game screen its chat: the panel with a System channel, what shows while it is hidden, and the keys. */
export function furnishChat(screen: GameScreen, context: HudContext): ChatPanel {
  const { tree, game, notices, sounds } = context;
  const { toolkit } = tree;
  const chat = game.models.shared(Chat);
  const panel = screen.dock("chat", new ChatPanel(context));
  const small = new SmallChat(screen, context);
  /** By the player. An addon that hides the panel shows the lines itself. */
  let hidden = toolkit.preferences.get(HIDDEN_KEY) === "yes";
  panel.visible = !hidden;

  const system = screen.own(new ChatChannel("chat.system", { name: "System" }, tree.report));
  panel.addChannel(new ChannelView(context, "Log", system));
  chat.add(system);
  screen.own(notices.onPost(({ text, color, isError }) => system.append({ text, color, isError })));
  screen.own(chat.whileTyping(() => panel.typing || small.entry?.hasFocus === true));

  const show = (shown: boolean): void => {
    if (panel.typing && !shown) panel.focusOn(undefined);
    hidden = !shown;
    panel.visible = shown;
    toolkit.preferences.set(HIDDEN_KEY, shown ? "no" : "yes");
    small.closeLine();
  };
  const speak = (step: 1 | -1 | 0 = 0): void => {
    const view = panel.chooseSpoken(step);
    if (panel.visible) view?.entry?.focus();
    else if (view) {
      const entry = small.openLine(view);
      entry.listen("key", (input) => takeKey(input, entry));
    }
  };
  const toggle = (): void => {
    const hides = panel.visible && (panel.typing || !panel.views.some(({ entry }) => entry));
    show(!hides);
    if (!hides) speak();
  };
  /** Of the keys that an entry would otherwise take. With text selected, Ctrl+C copies it. */
  const takeKey = (input: KeyInput, entry: TextEntry): boolean => {
    const step = channelStep(input);
    if (step) speak(step);
    else if (clientKey(toolkit, "chat-toggle").matches(input) && entry.mark === undefined) toggle();
    else return false;
    return true;
  };

  panel.childChanged = (view, change) => {
    const entry = view instanceof ChannelView && change === "added" && view.entry;
    if (entry) entry.listen("key", (input) => takeKey(input, entry));
  };
  bindClientKey(panel, "chat-quick", () => speak());
  bindClientKey(panel, "chat-toggle", toggle);
  const button = { text: "Chat", tooltip: "Show or hide the chat", icon: bubble, action: () => show(!panel.visible) };
  screen.barButtons.push(compactButton(tree, button));

  screen.own(
    chat.onNews((news) => {
      if (news.kind === "display") show(true);
      if ((news.kind === "display" || news.kind === "focus") && panel.visible) panel.selected?.entry?.focus();
      if (news.kind !== "line" || news.channel.kind === "chat.system") return;
      if (news.line.urgency) sounds.chime();
      if (!panel.visible && (hidden || news.line.urgency)) small.show(news.channel, news.line);
    }),
  );
  return panel;
}
