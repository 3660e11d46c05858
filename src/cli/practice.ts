import { homeFolder } from "../host/home.ts";
import { announceLocalServer } from "../host/local-servers.ts";
import type { Practice } from "../practice/server.ts";
import { aborted, interruption } from "./interruption.ts";
import { PracticeOnDemand, type WorldOptions } from "./practice-world.ts";

interface PracticeCommand extends WorldOptions {
  readonly home?: string;
  readonly accounts?: number;
  readonly port?: number;
  readonly json?: boolean;
}

export async function practice(options: PracticeCommand): Promise<void> {
  const stop = interruption();
  const home = homeFolder(options.home);
  const server = await new PracticeOnDemand(home, { ...options, ports: { auth: options.port } }).start();
  try {
    const withdraw = await announceLocalServer(home, server);
    const facts = factsOf(server);
    console.log(options.json ? JSON.stringify(facts) : describe(facts));
    await aborted(stop);
    await withdraw();
  } finally {
    await server.close();
  }
}

function factsOf({ authPort, gamePort, resourceUrl, certificateFile, accounts }: Practice) {
  return { host: "127.0.0.1", authPort, gamePort, resourceUrl, certificateFile, accounts };
}

function describe({ host, authPort, gamePort, resourceUrl, certificateFile, accounts }: ReturnType<typeof factsOf>) {
  return [
    "The practice world is running. Ctrl+C stops it.",
    `  Log in at    ${host}:${authPort}`,
    `  Game (UDP)   ${host}:${gamePort}`,
    `  Resources    ${resourceUrl}`,
    `  Certificate  ${certificateFile}`,
    "Its accounts, each with a password and a token that last until it stops:",
    ...accounts.map(({ name, password, token }) => `  ${name.padEnd(12)} ${password}  ${token}`),
  ].join("\n");
}
