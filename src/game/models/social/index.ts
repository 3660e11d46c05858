import type { ModelClasses } from "../../server/model.ts";
import { ChannelModel } from "./chat.ts";
import { KinModel } from "./kin.ts";

export const SOCIAL_MODELS: ModelClasses = {
  buddy: KinModel,
  mchat: ChannelModel,
  pchat: ChannelModel,
  pmchat: ChannelModel,
  schan: ChannelModel,
};
