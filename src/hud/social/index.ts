import friends from "@iconify-icons/game-icons/three-friends.js";
import {
  MultiChannelModel,
  PartyChannelModel,
  PrivateChannelModel,
  SimpleChannelModel,
} from "../../game/models/social/channel-models.ts";
import { KinModel } from "../../game/models/social/kin.ts";
import { RealmChannelModel } from "../../game/models/social/realm-channel.ts";
import type { Subject } from "../screen/subject.ts";
import { viewOf, type WidgetType } from "../server/view.ts";
import { ChannelView, channelType } from "./chat/channel-view.ts";
import { furnishChat } from "./chat/furnish.ts";
import { GroupSelector } from "./controls.ts";
import { KinPanel } from "./kin/kin-panel.ts";
import { KinWindow } from "./kin/kin-window.ts";
import { PARTY } from "./party.ts";
import { PolityPanel, polityType } from "./polity/polity-panel.ts";

const GROUP: WidgetType = {
  create({ tree }, { args }) {
    const widget = new GroupSelector(tree, args.integer(0, -1));
    widget.onChange((group) => group !== undefined && widget.send("ch", group));
    return { widget };
  },
};

export const SOCIAL: Subject = {
  types: {
    buddy: viewOf(KinModel, (context, model) => ({ widget: new KinPanel(context, model) })),
    grp: GROUP,
    mchat: channelType("MultiChat", MultiChannelModel),
    pchat: channelType("PartyChat", PartyChannelModel),
    pmchat: channelType("PrivChat", PrivateChannelModel),
    pv: PARTY,
    schan: channelType("SimpleChat", SimpleChannelModel),
    "ui/polity": polityType("Generic"),
    "ui/rchan": channelType("RealmChannel", RealmChannelModel),
    "ui/realm": polityType("Realm"),
    "ui/vlg": polityType("Village"),
  },
  furnish(screen, context) {
    const chat = furnishChat(screen, context);
    let filled = false;
    const kin = screen.addWindow({
      id: "kin",
      at: { x: 0.3, y: 0.2 },
      create: () => new KinWindow(context.tree),
      fill(window) {
        filled = true;
        for (const panel of [...window.descendants(KinPanel)]) panel.fill();
      },
      button: { text: "Kith & Kin", tooltip: "Your kin, village and realm", icon: friends, key: "bud" },
    });
    // Addons look for it as soon as the character is in the world. Only now has the screen a size to place it in.
    screen.listen("change", (change) => change === "added" && kin.window);
    const polities = new Set<PolityPanel>();
    return {
      chat(child) {
        if (child instanceof ChannelView) chat.addChannel(child);
      },
      party: (child) => screen.dock("party", child),
      buddy(child) {
        kin.window.addTab("Kin", child, { first: true });
        if (!(child instanceof KinPanel)) return;
        if (filled) child.fill();
        child.model.onChange(() => {
          chat.refresh();
          for (const polity of polities) polity.refresh();
        });
        child.model.onWanted(() => {
          kin.visible = true;
          kin.window.showTab(child);
        });
      },
      pol(child) {
        if (!(child instanceof PolityPanel)) return kin.window.addTab("Other", child);
        kin.window.addPolity(child.title, child, child.model);
        polities.add(child);
        child.own(() => polities.delete(child));
      },
    };
  },
};
