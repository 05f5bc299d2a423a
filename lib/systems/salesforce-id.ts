const CHECKSUM_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ012345";
const SHORT_LENGTH = 15;
const GROUP_LENGTH = 5;

/**
 * The 18-character form of a Salesforce id, or null if the text is no id. The last three characters record the case of
 * the first fifteen, so a long id survives a change of case and is restored here. A short id's case is taken as given.
 */
export function toLongId(text: string): string | null {
  if (!/^[a-zA-Z0-9]{15}(?:[a-zA-Z0-5]{3})?$/.test(text)) return null;
  const short = text.slice(0, SHORT_LENGTH);
  const checksum = checksumOf(short);
  if (text.length === SHORT_LENGTH) return short + checksum;

  const stated = text.slice(SHORT_LENGTH).toUpperCase();
  if (stated === checksum) return short + checksum;
  const restored = restoreCase(short, stated);
  return checksumOf(restored) === stated ? restored + stated : null;
}

export function toShortId(longId: string): string {
  return longId.slice(0, SHORT_LENGTH);
}

function checksumOf(short: string): string {
  let checksum = "";
  for (let start = 0; start < SHORT_LENGTH; start += GROUP_LENGTH) {
    let bits = 0;
    for (let offset = 0; offset < GROUP_LENGTH; offset++) {
      const character = short.charAt(start + offset);
      if (character >= "A" && character <= "Z") bits |= 1 << offset;
    }
    checksum += CHECKSUM_ALPHABET.charAt(bits);
  }
  return checksum;
}

function restoreCase(short: string, checksum: string): string {
  const characters = [...short].map((character, index) => {
    const bits = CHECKSUM_ALPHABET.indexOf(checksum.charAt(Math.floor(index / GROUP_LENGTH)));
    return bits & (1 << (index % GROUP_LENGTH)) ? character.toUpperCase() : character.toLowerCase();
  });
  return characters.join("");
}
