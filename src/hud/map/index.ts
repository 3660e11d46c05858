import type { Subject } from "../screen/subject.ts";

export const MAP: Subject = { types: {} };
