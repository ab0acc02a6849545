// Text files as people save them, read as the `hullwire` command reads them.

export const isUtf16 = (bytes: Uint8Array) =>
  ["255,254", "254,255"].includes(bytes.subarray(0, 2).join());

export function textOf(bytes: Uint8Array): string {
  if (isUtf16(bytes)) throw new Error("is saved as UTF-16; save it as UTF-8");
  return new TextDecoder().decode(bytes).replace(/^\ufeff+/, "");
}

// Old DOS programs end a file with Ctrl-Z.
// eslint-disable-next-line no-control-regex
export const wordsOf = (line: string): string[] => line.match(/[^\s\x1a]+/g) ?? [];

/** Passes over blank lines, and says in which line `take` failed. */
export function forEachLine(text: string, take: (words: string[]) => void): void {
  text.split(/\r\n?|\n/).forEach((line, index, lines) => {
    const words = wordsOf(line);
    try {
      if (words.length > 0) take(words);
    } catch (error) {
      const place = index + 1 < lines.length ? "line" : "seems cut short in line";
      throw new Error(`${place} ${index + 1}: ${(error as Error).message}`, { cause: error });
    }
  });
}

export const quoted = (word: string) => `“${word.length > 30 ? `${word.slice(0, 30)}…` : word}”`;

export function readFloat(word: string): number {
  // Exporters that follow the locale write a decimal comma; none groups thousands.
  if (!/^[+-]?(\d+(\.\d*|,\d+)?|\.\d+)(e[+-]?\d+)?$/i.test(word)) {
    throw new Error(`${quoted(word)} is not a finite number`);
  }
  const value = Math.fround(Number(word.replace(",", ".")));
  if (!Number.isFinite(value)) throw new Error(`${quoted(word)} does not fit a float`);
  return value;
}

export function readInteger(word: string): number {
  if (!/^[+-]?\d+$/.test(word)) throw new Error(`${quoted(word)} is not a whole number`);
  return Number(word);
}
