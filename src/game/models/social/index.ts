import type { ModelClasses } from "../../server/model.ts";
import { MultiChannelModel, PartyChannelModel, PrivateChannelModel, SimpleChannelModel } from "./channel-models.ts";
import { KinModel } from "./kin.ts";
import { PartyModel } from "./party.ts";
import { PolityModel } from "./polity.ts";
import { RealmChannelModel } from "./realm-channel.ts";

export const SOCIAL_MODELS: ModelClasses = {
  buddy: KinModel,
  mchat: MultiChannelModel,
  pchat: PartyChannelModel,
  pmchat: PrivateChannelModel,
  pv: PartyModel,
  schan: SimpleChannelModel,
  "ui/polity": PolityModel,
  "ui/rchan": RealmChannelModel,
  "ui/realm": PolityModel,
  "ui/vlg": PolityModel,
};
