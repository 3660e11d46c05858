export const KNOWN_PROBLEMS = {};
