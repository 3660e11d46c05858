import { lookup } from "node:dns/promises";
import { connect, type Socket } from "node:net";

/** All that the network guard asks of the system. */
export interface Wire {
  /** Every address of a name. */
  resolve(name: string): Promise<readonly string[]>;
  /** Starts a TCP connection to an IP address. */
  connect(address: string, port: number): Socket;
  /** Certificate authorities, as PEM, to trust in place of Node's. */
  readonly authorities?: readonly string[];
}

export const SYSTEM_WIRE: Wire = {
  resolve: async (name) => (await lookup(name, { all: true })).map(({ address }) => address),
  connect: (host, port) => connect({ host, port, noDelay: true }),
};
