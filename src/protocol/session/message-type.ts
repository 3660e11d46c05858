/** The types of the reliable stream. */
export enum MessageType {
  newWidget = 0,
  widgetMessage = 1,
  destroyWidget = 2,
  mapInvalidation = 3,
  globals = 4,
  resourceBinding = 6,
  sessionKey = 13,
  fragment = 14,
  addWidget = 15,
  barrier = 16,
  userAgent = 17,
}

export const ROOT_WIDGET = 0;
/** The parent of a widget that is created now and placed later. */
export const NO_PARENT = -1;
/** Ends a run of widget ids in a barrier. */
export const END_OF_IDS = -1;
