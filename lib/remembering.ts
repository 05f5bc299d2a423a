const MAX_ANSWERS = 1000;
const MAX_TEXT_LENGTH = 200;

/** For a pure function that is asked about the same few words in row after row. */
export function remembering<Answer>(answerFor: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;

    const answer = answerFor(text);
    if (answers.size >= MAX_ANSWERS) answers.clear();
    // A copy, since a slice keeps all the text that it was cut from in memory.
    if (text.length <= MAX_TEXT_LENGTH) answers.set(structuredClone(text), answer);
    return answer;
  };
}
