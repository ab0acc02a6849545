// No error here shows the value that it refuses.
import { type ChannelCredentials, credentials } from "@grpc/grpc-js";
import { checkKeys } from "../messages/checks.js";

export function chooseToken(given: unknown): string | undefined {
  const token = given ?? process.env.HULLWIRE_TOKEN ?? "";
  if (typeof token !== "string" || !/^[!-~]*$/.test(token.trim())) {
    const source = given === undefined ? "HULLWIRE_TOKEN" : "token";
    throw new TypeError(`${source} is not printable ASCII text without spaces`);
  }
  return token.trim() || undefined;
}

function readPem(path: string, value: unknown): Buffer | null {
  if (value === undefined) return null;
  const bytes = typeof value === "string" || value instanceof Uint8Array ? Buffer.from(value) : "";
  if (bytes === "" || !bytes.includes("-----BEGIN ")) {
    throw new TypeError(`${path} is not PEM; pass the file's contents, not its path`);
  }
  return bytes;
}

export function channelCredentials(tls: unknown): ChannelCredentials {
  if (tls === undefined || tls === false) return credentials.createInsecure();
  if (tls === true) return credentials.createSsl();
  if (typeof tls !== "object") throw new TypeError("tls is neither a boolean nor an object");
  const { ca, cert, key } = checkKeys("tls", tls, ["ca", "cert", "key"]);
  if ((cert === undefined) !== (key === undefined)) {
    throw new TypeError("tls.cert and tls.key go together");
  }
  const pems = [readPem("tls.ca", ca), readPem("tls.key", key), readPem("tls.cert", cert)] as const;
  try {
    return credentials.createSsl(...pems);
  } catch (cause) {
    throw new TypeError(`tls.cert and tls.key cannot be used: ${String(cause)}`, { cause });
  }
}
