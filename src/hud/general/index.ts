import { NoticeModel } from "../../game/models/notices.ts";
import { ROOT_TYPE } from "../../game/server/model-table.ts";
import type { Args } from "../../protocol/values/index.ts";
import { CHARACTER_LIST } from "../entry/character-list.ts";
import { PORTRAIT } from "../entry/portrait.ts";
import type { Subject } from "../screen/subject.ts";
import { UNSEEN } from "../server/stand-in.ts";
import { viewOf } from "../server/view.ts";
import { BOX, CENTRED_BOX, SCROLL_PANE, WINDOW } from "./containers.ts";
import { BUTTON, CHECKBOX, LABEL, TEXT_ENTRY, WRAPPED_BUTTON } from "./controls.ts";
import { CHAT_WINDOW, LOG, PROGRESS, RULE } from "./displays.ts";
import { IMAGERY } from "./imagery.ts";
import { ALIGNED_BOX, FILLING_BOX, LINE } from "./layouts.ts";
import { IMAGE, IMAGE_BUTTON, IMAGE_CHECKBOX } from "./pictures.ts";

const ROOT = viewOf(NoticeModel, ({ tree, game, notices, sounds }, model) => {
  model.onNotice((notice) => notices.post(notice));
  const sfx = (args: Args): void => {
    const clip = args.resource(0);
    sounds.play(() => game.resources.load(clip), "eventVolume", args.real(1, 1), args.real(2, 1));
  };
  const bgm = (args: Args): void => {
    const music = args.optionalResource(0);
    sounds.playMusic(music === undefined ? undefined : () => game.resources.load(music), args.flag(1, false));
  };
  return { widget: tree.root, messages: { bgm, sfx } };
});

export const GENERAL: Subject = {
  types: {
    [ROOT_TYPE]: ROOT,
    acnt: ALIGNED_BOX,
    av: PORTRAIT,
    btn: BUTTON,
    ccnt: CENTRED_BOX,
    charlist: CHARACTER_LIST,
    chat: CHAT_WINDOW,
    chk: CHECKBOX,
    cnt: BOX,
    dynres: IMAGERY,
    fcnt: FILLING_BOX,
    hr: RULE,
    ibtn: IMAGE_BUTTON,
    ichk: IMAGE_CHECKBOX,
    img: IMAGE,
    lbl: LABEL,
    linpack: LINE,
    log: LOG,
    ltbtn: WRAPPED_BUTTON,
    prog: PROGRESS,
    scr: SCROLL_PANE,
    sess: UNSEEN,
    text: TEXT_ENTRY,
    wnd: WINDOW,
  },
};
