// Input as people have it: the forms in docs/input.md.

import { describe, expect, it } from 'vitest';
import {
  formatRulebook,
  parseImage,
  parseLayout,
  parseLevels,
  parseRulebook,
  render,
  rotateClockwise,
} from '../../src/index.js';
import { errorOf } from '../support/expect.js';
import { LAYOUT_TEXT, oneLine, RULEBOOK, RULEBOOK_TEXT, TWO_RULES_TEXT } from '../support/samples.js';

const EXAMPLE = 1205552;

const linesOf = (text) => text.trim().split('\n');
const eachLine = (change) => (text) => linesOf(text).map(change).join('\n');
const withLine = (text, number, line) =>
  linesOf(text)
    .with(number - 1, line)
    .join('\n');

describe.each([
  ['no final newline', (text) => text.trim()],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['blank lines anywhere', (text) => `\n \n${text.replaceAll('\n', '\n\n')}`],
  ['indentation and trailing spaces', eachLine((line) => `\t  ${line} \t`)],
  ['no-break and zero-width spaces', eachLine((line) => `\u00a0${line}\u200b`)],
  ['a title above', (text) => `Day 24, my input (Dec. 2019):\n${text}`],
  ['a title that starts with #', (text) => `# input\n\n${text}`],
  ['a note below', (text) => `${text}\npart 1: 12345\n# that's it...\n`],
  ['a code fence', (text) => `\`\`\`text\n${text}\`\`\`\n`],
  ['quoted lines with commas', eachLine((line) => `  "${line}",`)],
  ['the quote marks of an email', (text) => `> Here is mine:\n>\n${eachLine((line) => `> ${line}`)(text)}`],
  ['quote marks twice, with no space', eachLine((line) => `>>${line}`)],
  ['curly quotes', eachLine((line) => `“${line}”`)],
  ['an array in source code', (text) => `const input = ['${linesOf(text).join("', '")}'];`],
  ['a string with escaped line breaks', (text) => JSON.stringify(text)],
  ['… for three dots', (text) => text.replaceAll('...', '…')],
])('a file with %s', (_, save) => {
  it('gives the layout of the clean one', () => {
    expect(parseLayout(save(LAYOUT_TEXT))).toBe(EXAMPLE);
  });

  it('gives the rules of the clean one', () => {
    expect(formatRulebook(parseRulebook(save(RULEBOOK_TEXT)))).toBe(RULEBOOK_TEXT.trim());
  });

  it('gives the image of the clean one', () => {
    expect(oneLine(parseImage(save('#..#\n....\n...#\n##.#\n')))).toBe('#..#/..../...#/##.#');
  });
});

it.each([
  ['? in the centre', '....#\n#..#.\n#.?##\n..#..\n#....'],
  ['rows joined by /', '....#/#..#./#..##/..#../#....'],
  ['all cells on one line', '....##..#.#..##..#..#....'],
  ['rows joined by spaces', '....# #..#. #..## ..#.. #....'],
  ['spaces between cells', '. . . . #\n# . . # .\n# . . # #\n. . # . .\n# . . . .'],
])('reads a layout with %s', (_, text) => {
  expect(parseLayout(text)).toBe(EXAMPLE);
});

it.each([
  ['rules in another order', (text) => linesOf(text).reverse().join('\n')],
  ['no spaces around the arrow', (text) => text.replaceAll(' => ', '=>')],
  ['tabs around the arrow', (text) => text.replaceAll(' => ', '\t=>\t ')],
  ['left sides turned', eachLine((line) => line.replace(/\S+/, (from) => oneLine(rotateClockwise(parseImage(from)))))],
  ['every rule twice', (text) => text + text],
])('draws the same picture from a rulebook with %s', (_, save) => {
  expect(oneLine(render(parseRulebook(save(RULEBOOK_TEXT)), 7))).toBe(oneLine(render(RULEBOOK, 7)));
});

it('keeps the line of each rule, and freezes the rulebook', () => {
  const rulebook = parseRulebook(`My rules\r\n\r\n${TWO_RULES_TEXT}`);
  expect(rulebook.rules).toEqual([
    { from: '../.#', to: '##./#../...', line: 3 },
    { from: '.#./..#/###', to: '#..#/..../..../#..#', line: 4 },
  ]);
  expect([rulebook, rulebook.rules, ...rulebook.rules].every(Object.isFrozen)).toBe(true);
});

function expectRefusal(parse, text, code, line, cause) {
  const error = errorOf(() => parse(text));
  expect([error.code, error.line, error.message]).toEqual([code, line, expect.stringMatching(cause)]);
}

describe.each([
  ['layout', parseLayout, LAYOUT_TEXT],
  ['rulebook', parseRulebook, RULEBOOK_TEXT],
])('in place of a %s', (_, parse, clean) => {
  it.each([
    ['nothing', ' \n', 'empty-input', undefined, /is empty/],
    ['a log-in page', '<html><body>Please log in.</body></html>', 'empty-input', undefined, /no cells/],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').toString(), 'wrong-character', 1, /unexpected U\+0000/],
    ['more than 1 MiB', clean.padEnd(2 ** 20 + 1), 'limit-exceeded', undefined, /1 MiB/],
    ['more than 1 MiB in fewer characters', clean.padEnd(2 ** 19 + 9999, 'é'), 'limit-exceeded', undefined, /1 MiB/],
  ])('%s is refused', (_, ...refusal) => expectRefusal(parse, ...refusal));

  it('a note with U+FFFD in it is a note', () => {
    expect(parse(`${clean}\ncaf\ufffd`)).toEqual(parse(clean));
  });

  it('exactly 1 MiB is read', () => {
    expect(parse(clean.padEnd(2 ** 20))).toEqual(parse(clean));
  });

  it('a wrong character is never skipped, wherever it stands', () => {
    const lines = linesOf(clean).slice(0, 8);
    for (const [index, line] of lines.entries()) {
      for (const { index: at } of line.matchAll(/[#.]/g)) {
        for (const typo of 'xO0,*') {
          const error = errorOf(() => parse(withLine(clean, index + 1, line.slice(0, at) + typo + line.slice(at + 1))));
          expect(error).toMatchObject({ code: 'wrong-character', line: index + 1, column: at + 1 });
        }
      }
    }
  });
});

it.each([
  ['a rulebook', RULEBOOK_TEXT, 'wrong-puzzle', 1, /deepgrid fractal/],
  ['four rows', linesOf(LAYOUT_TEXT).slice(1).join('\n'), 'wrong-shape', 4, /4 rows/],
  ['six rows', `${LAYOUT_TEXT}.....`, 'wrong-shape', 6, /6 rows/],
  ['a short row and a long one', '....#\n#..#\n.#..##\n..#..\n#....', 'wrong-shape', 2, /4 cells/],
  ['? outside the centre', withLine(LAYOUT_TEXT, 2, '#?.#.'), 'wrong-character', 2, /centre/],
  ['a typo in one of six rows', `${withLine(LAYOUT_TEXT, 3, '#.x##')}\n.....`, 'wrong-character', 3, /"x"/],
  ['a row in other characters', withLine(LAYOUT_TEXT, 1, '00001'), 'wrong-character', 1, /"0"/],
])('a layout reader refuses %s', (_, ...refusal) => expectRefusal(parseLayout, ...refusal));

it.each([
  ['a layout', LAYOUT_TEXT, 'wrong-puzzle', 1, /deepgrid bugs/],
  ['no arrow', withLine(RULEBOOK_TEXT, 9, '.#./.../... ##../#..#/.###/..##'), 'wrong-shape', 9, /arrow/],
  ['a stray mark', withLine(TWO_RULES_TEXT, 1, '../.# => ##./#../...!'), 'wrong-character', 1, /"!"/],
  ['a side that is not square', '../.#. => ##./#../...', 'wrong-shape', 1, /left side is not square/],
  ['2×2 to 4×4', '../.# => ####/####/####/####', 'wrong-shape', 1, /not 2×2 to 4×4/],
  ['rules that disagree', `${TWO_RULES_TEXT}#./.. => ###/###/###`, 'conflicting-rules', 3, /line 1 and line 3/],
])('a rulebook reader refuses %s', (_, ...refusal) => expectRefusal(parseRulebook, ...refusal));

it('refuses a rulebook that is cut off anywhere inside a rule', () => {
  const [first, second] = linesOf(TWO_RULES_TEXT);
  for (let length = 1; length < second.length; length++) {
    expect(errorOf(() => parseRulebook(`${first}\n${second.slice(0, length)}`)).line).toBe(2);
  }
});

describe('levels', () => {
  it('are read in any order, with the depths between them empty', () => {
    expect(parseLevels(`Depth 1:\n${LAYOUT_TEXT}\nlevel -1\n#..../...../..?../...../.....`)).toEqual({
      bugs: 9,
      minDepth: -1,
      maxDepth: 1,
      layouts: Uint32Array.of(1, 0, EXAMPLE),
    });
  });

  it.each([
    ['no heading', LAYOUT_TEXT, 'wrong-shape', 1, /Depth 0:/],
    ['a depth twice', `Depth 0:\n${LAYOUT_TEXT}`.repeat(2), 'wrong-shape', 7, /twice/],
    ['a heading without rows', `Depth 0:\n${LAYOUT_TEXT}Depth 1:`, 'wrong-shape', 7, /no rows/],
    ['an absurd depth', `Depth 99999999999:\n${LAYOUT_TEXT}`, 'limit-exceeded', 1, /limit/],
  ])('with %s are refused', (_, ...refusal) => expectRefusal(parseLevels, ...refusal));
});

it('refuses an image with a row of another width', () => {
  expectRefusal(parseImage, '#..#\n...\n#..#', 'wrong-shape', 2, /3 cells, but the first has 4/);
});

it('blames the note that stands in the place of a row', () => {
  expect(errorOf(() => parseLayout(withLine(LAYOUT_TEXT, 3, 'hello world')))).toMatchObject({
    code: 'wrong-character',
    line: 3,
  });
});
