// The marks and scales that the reader and the writer of object data share.

export const END_OF_DELTA = 0xff;
export const LONG_FORM = 0x80;
/** A short attribute header holds an index into this in bits 0-2, and in bits 3-6 the length less one (0 for none). */
export const SHORT_TYPES: readonly number[] = [0, 20, 10, 1, 2, 3, 4, 11];

export const NO_OBJECT = 0xffffffff;
/** On a resource id: a length and data follow. */
export const HAS_DATA = 0x8000;
export const END_OF_EQUIPMENT = 0xff;
export const HAS_OFFSET = 0x80;
export const STOP_MOTION = -1;

export const PoseFlag = { blend: 1, standing: 2, once: 4 } as const;

/** Wire steps in one unit of each quantity. */
export const Steps = { second: 1024, height: 100, health: 4, poseSecond: 10, equipmentOffset: 1000 } as const;
