import { isIPv4, isIPv6 } from "node:net";
import { checkString } from "../messages/checks.js";

const DEFAULT_ADDRESS = "127.0.0.1:7447";

export interface Address {
  text: string;
  /** As gRPC wants it. */
  target: string;
  local: boolean;
}

export function chooseAddress(given: unknown): Address {
  if (given !== undefined) return parse("address", checkString("address", given).trim());
  const variable = process.env.HULLWIRE_ADDRESS?.trim();
  return variable ? parse("HULLWIRE_ADDRESS", variable) : parse("address", DEFAULT_ADDRESS);
}

function parse(source: string, text: string): Address {
  const refusal = (cause: string) =>
    new TypeError(
      `${source} ${JSON.stringify(text)} ${cause}; write HOST:PORT, as in ${DEFAULT_ADDRESS}`,
    );
  if (text === "unix:") throw refusal("has no path");
  if (text.startsWith("unix:")) return { text, target: text, local: true };
  if (text.includes("://")) throw refusal("is a URL");
  const colon = text.lastIndexOf(":");
  if (colon < 0 || text.endsWith("]")) throw refusal("has no port");
  const [host, port] = [text.slice(0, colon), text.slice(colon + 1)];
  if (!host) throw refusal("has no host");
  if (!/^[\w.-]+$/.test(host) && !isIPv6(/^\[(.*)\]$/.exec(host)?.[1] ?? "")) {
    throw refusal("has a host that is no name, IPv4 address or [IPv6 address]");
  }
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65535) {
    throw refusal("has a port that is not a number from 1 to 65535");
  }
  const local = isIPv4(host) ? /^(127|0)\./.test(host) : /^(localhost|\[::1?\])$/i.test(host);
  return { text, target: `dns:///${text}`, local };
}

export function describeNoDaemon({ text, local }: Address, detail: string): string {
  const command = text === DEFAULT_ADDRESS ? "hullwired" : `hullwired --listen ${text}`;
  const because = detail ? ` (${detail})` : "";
  return `no daemon at ${text}${because}; start one${local ? "" : " there"} with \`${command}\``;
}
