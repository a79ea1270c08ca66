// For text that the benchmark and the page put at the start of a sentence.

export const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());
