// A puzzle input as text: typed, pasted or picked, with line numbers for the messages and rules to refer to.

import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EXAMPLE_LAYOUT } from '../../src/common/puzzles.js';
import { isFewRules, wholeInputIn } from '../state/input-text.js';
import { EXAMPLE_RULEBOOK, type InputName } from '../state/scene.js';
import type { Input } from '../state/use-inputs.js';
import { undoKeyOf } from './keys.js';
import { FileButton } from './pieces.js';

const INPUTS = {
  layout: { label: 'Layout', puzzle: '2019 day 24', example: EXAMPLE_LAYOUT },
  rulebook: { label: 'Rulebook', puzzle: '2017 day 21', example: EXAMPLE_RULEBOOK },
};

interface Props {
  readonly name: InputName;
  readonly input: Input;
  /** Whether the view shows no other input. */
  readonly isAlone: boolean;
  onReplaced(wasRead: boolean): void;
}

export function InputPanel({ name, input, isAlone, onReplaced }: Props): JSX.Element {
  const { label, puzzle, example } = INPUTS[name];
  const { text, error, remark } = input;
  const [scrollTop, setScrollTop] = useState(0);
  const id = useId();
  const numbers = text.split(/\r\n?|\n/).map((_, index) => `${index + 1}\n`);
  const line = error?.line ?? 0;

  // Not while typing, which would take the caret out of sight.
  const box = useRef<HTMLTextAreaElement>(null);
  const faultToShow = input.isTyping ? undefined : error;
  useLayoutEffect(() => {
    if (!box.current || !faultToShow?.line) return;
    const top = (faultToShow.line - 0.5) * Number.parseFloat(getComputedStyle(box.current).lineHeight);
    box.current.scrollTo(0, top - box.current.clientHeight / 2);
  }, [faultToShow]);

  const isExample = text.trim() === example.trim();
  const isDraggingOwn = useRef(false);

  // A whole input takes the place of what is there. A row or a few rules go where the caret is, except that they
  // replace the example unless they are added at its end.
  const take = (event: Event, data: DataTransfer | null): void => {
    const given = data?.getData('text') ?? '';
    const isAtEnd = (box.current?.selectionStart ?? 0) >= text.trimEnd().length;
    const isAddition = name === 'rulebook' && isFewRules(given) && (isAtEnd || !isExample);
    const isWhole = wholeInputIn(given, name) || (isExample && given.trim().includes('\n'));
    if (isDraggingOwn.current || isAddition || !isWhole) return;
    event.preventDefault();
    onReplaced(input.replace(given));
  };

  // The browser's own undo knows nothing of a text that the page has put in.
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = undoKeyOf(event);
    if (!action) return;
    event.preventDefault();
    input[action]();
  };

  return (
    <section class={`card input ${name}`} aria-label={`${label} input`} data-input={name}>
      <h2>
        <label for={id}>{label}</label>
      </h2>
      <p class="hint">
        {isExample && 'This is the example. '}
        Paste or drop your input for {puzzle}.
      </p>
      <div class={error ? 'editor invalid' : 'editor'}>
        <div class="gutter" aria-hidden="true">
          <pre style={{ translate: `0 ${-scrollTop}px` }}>
            {numbers.slice(0, Math.max(0, line - 1)).join('')}
            <mark>{numbers[line - 1]}</mark>
            {numbers.slice(line).join('')}
          </pre>
        </div>
        <textarea
          ref={box}
          id={id}
          rows={name === 'layout' ? 6 : isAlone ? 16 : 7}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          aria-invalid={error !== undefined}
          aria-describedby={`${id}-error`}
          // Typing over a selection removes text, which Undo must be able to bring back.
          onBeforeInput={({ currentTarget: { selectionStart, selectionEnd } }) =>
            selectionStart !== selectionEnd && input.endTyping()
          }
          onInput={(event) => input.type(event.currentTarget.value)}
          onBlur={input.endTyping}
          onKeyDown={onKeyDown}
          onPaste={(event) => take(event, event.clipboardData)}
          onDrop={(event) => take(event, event.dataTransfer)}
          onDragStart={() => Object.assign(isDraggingOwn, { current: true })}
          onDragEnd={() => Object.assign(isDraggingOwn, { current: false })}
          onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
        />
      </div>
      <p id={`${id}-error`} class="error" role="alert" hidden={!error}>
        {error?.code === 'wrong-puzzle' ? `line ${line} belongs to the other puzzle’s input` : error?.message}
      </p>
      <p class="remark" role="status" hidden={!remark}>
        {remark}
      </p>
      <div class="buttons">
        <FileButton label={`File with a ${name}`} onFile={(file) => void input.open(file).then(onReplaced)} />
        <button type="button" onClick={() => onReplaced(input.replace(example))}>
          Example
        </button>
        <button type="button" disabled={!input.canUndo} onClick={input.undo}>
          Undo
        </button>
        <button type="button" disabled={!input.canRedo} onClick={input.redo}>
          Redo
        </button>
      </div>
    </section>
  );
}
