import { NoticeModel } from "../../game/models/notices.ts";
import { ROOT_TYPE } from "../../game/server/model-table.ts";
import type { Args } from "../../protocol/values/index.ts";
import { CHARACTER_LIST } from "../entry/character-list.ts";
import { PORTRAIT } from "../entry/portrait.ts";
import type { Subject } from "../screen/subject.ts";
import { UNSEEN } from "../server/stand-in.ts";
import { viewOf } from "../server/view.ts";
import { BOX, CENTRED_BOX, WINDOW } from "./containers.ts";
import { BUTTON, CHECKBOX, LABEL, TEXT_ENTRY } from "./controls.ts";
import { IMAGE, IMAGE_BUTTON } from "./pictures.ts";

const ROOT = viewOf(NoticeModel, ({ tree, game, notices, sounds }, model) => {
  model.onNotice((notice) => notices.post(notice));
  const sfx = (args: Args): void => {
    const clip = args.resource(0);
    sounds.play(() => game.resources.load(clip), "eventVolume", args.real(1, 1), args.real(2, 1));
  };
  return { widget: tree.root, messages: { sfx } };
});

export const GENERAL: Subject = {
  types: {
    [ROOT_TYPE]: ROOT,
    av: PORTRAIT,
    btn: BUTTON,
    ccnt: CENTRED_BOX,
    charlist: CHARACTER_LIST,
    chk: CHECKBOX,
    cnt: BOX,
    ibtn: IMAGE_BUTTON,
    img: IMAGE,
    lbl: LABEL,
    sess: UNSEEN,
    text: TEXT_ENTRY,
    wnd: WINDOW,
  },
};
