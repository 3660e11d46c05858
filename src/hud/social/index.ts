import type { Subject } from "../screen/subject.ts";
import { UNSEEN } from "../server/stand-in.ts";
import { CHANNEL, ChannelView } from "./chat/channel-view.ts";
import { ChatPanel } from "./chat/chat-panel.ts";

export const SOCIAL: Subject = {
  types: { buddy: UNSEEN, mchat: CHANNEL, pchat: CHANNEL, pmchat: CHANNEL, schan: CHANNEL },
  furnish(screen, { tree, notices }) {
    const chat = screen.pin(new ChatPanel(tree), { x: 0, y: 1 });
    screen.own(notices.onPost((notice) => chat.system.note(notice)));
    return {
      chat(child) {
        if (child instanceof ChannelView) chat.addChannel(child);
      },
    };
  },
};
