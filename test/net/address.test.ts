import { expect, test } from "vitest";
import { formatAddress, parseAddress } from "../../src/host/net/index.ts";

test.each([
  ["example.org", { host: "example.org" }],
  ["  Game.Example.ORG:1871\n", { host: "game.example.org", port: 1871 }],
  ["example.org.", { host: "example.org" }],
  ["björn.example", { host: "xn--bjrn-6qa.example" }],
  ["127.0.0.1:65535", { host: "127.0.0.1", port: 65535 }],
  ["::1", { host: "::1" }],
  ["2001:DB8::1:80", { host: "2001:db8::1:80" }],
  ["[::1]", { host: "::1" }],
  ["[2001:DB8::1]:80", { host: "2001:db8::1", port: 80 }],
])("%j is an address", (text, address) => {
  expect(parseAddress(text)).toEqual(address);
});

test.each([
  [" ", /is empty/],
  ["https://example.org/", /only a host/],
  ["example.org:", /1 to 65535/],
  ["example.org:0", /1 to 65535/],
  ["example.org:65536", /1 to 65535/],
  ["example.org:0x50", /1 to 65535/],
  [":1871", /neither a name nor an IP/],
  ["1871", /neither a name nor an IP/],
  ["two words", /neither a name nor an IP/],
  ["me@example.org", /neither a name nor an IP/],
  ["a..b", /neither a name nor an IP/],
  ["[example.org]:1", /not an IPv6 address/],
  ["a:b:c", /\[address\]:port/],
])("%j is not, and the error says why", (text, reason) => {
  expect(() => parseAddress(text)).toThrow(reason);
});

test.each(["example.org:1", "[::1]:2"])("%s is written as it is read", (text) => {
  expect(formatAddress(parseAddress(text))).toBe(text);
});
