// The game and the HUD are half of the client's code, and the login screen needs none of it. Import this on demand.
export { rehearse } from "./rehearsal.ts";
export { Session } from "./session.ts";
