import { SPECIES } from "../../game/models/served/roster.ts";
import type { Subject } from "../screen/subject.ts";
import { AIM } from "./aim.ts";
import { ALCHEMY_BOOK } from "./alchemy-book.ts";
import { CLAIM } from "./claim.ts";
import { ENACTMENTS } from "./enactments.ts";
import { FADE_IN, FADE_OUT } from "./fades.ts";
import { HONOURED_DEAD } from "./honoured-dead.ts";
import { INSPECT } from "./inspect.ts";
import { INSTRUMENT } from "./instrument.ts";
import { NAME_CHANGE } from "./name-change.ts";
import { PROVINCE } from "./province.ts";
import { RELATIVE_BOX } from "./relative-box.ts";
import { ROSTER } from "./roster.ts";
import { SURVEY } from "./survey.ts";

export const SERVED: Subject = {
  types: {
    ...Object.fromEntries(Object.keys(SPECIES).map((kind) => [kind, ROSTER])),
    "ui/aim": AIM,
    "ui/alchbook": ALCHEMY_BOOK,
    "ui/chnm": NAME_CHANGE,
    "ui/fadein": FADE_IN,
    "ui/fadeout": FADE_OUT,
    "ui/hondead": HONOURED_DEAD,
    "ui/inspect": INSPECT,
    "ui/land": CLAIM,
    "ui/music": INSTRUMENT,
    "ui/province": PROVINCE,
    "ui/r-enact": ENACTMENTS,
    "ui/relcnt": RELATIVE_BOX,
    "ui/surv": SURVEY,
  },
};
