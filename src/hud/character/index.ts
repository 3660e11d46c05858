import type { Subject } from "../screen/subject.ts";

export const CHARACTER: Subject = { types: {} };
