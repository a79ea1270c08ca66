// Reading: the words that the checker knows, and what each says of the number beside it.

export type Label = 'step' | 'depth' | 'count' | 'rating' | 'answer' | 'unit' | 'other';

/** Each word may end in an s. Words with no label are fillers, such as "the". */
const VOCABULARY: readonly (readonly [Label | undefined, string])[] = [
  ['step', 'min minute iter iteration step gen generation tick round turn cycle enhancement'],
  ['depth', 'depth level layer lvl'],
  ['count', 'bug lit alive population'],
  ['rating', 'bio biodiversity'],
  ['answer', 'answer solution result'],
  ['unit', 'levels layers digit worker thread core line rule'],
  ['other', 'day year size side width height took time elapsed'],
  [undefined, 'the of is are was were there in on at for to after total count number rating score final first repeat'],
  [undefined, 'repeated layout state grid image pixel present n'],
];

export const LABELS = new Map<string, Label | undefined>();
for (const [label, words] of VOCABULARY)
  for (const word of words.split(' ')) LABELS.set(word, label).set(`${word}s`, label);

export const isValueLabel = (label: Label | undefined): boolean =>
  label === 'count' || label === 'rating' || label === 'answer';

export const mayBeValue = ({ label }: { readonly label: Label | undefined }): boolean => !label || isValueLabel(label);

/** Whether a text has only the plain words that may stand between the name of a part and its answer. */
export const hasOnlyPlainWords = (text: string): boolean =>
  (text.match(/\p{L}+|§/gu) ?? []).every(
    (word) => LABELS.has(word) && (LABELS.get(word) === 'step' || mayBeValue({ label: LABELS.get(word) })),
  );
