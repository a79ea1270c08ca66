// A puzzle input as text: typed, pasted or picked, with line numbers for the messages and rules to refer to.

import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { DeepgridError } from '../../src/index.js';
import type { InputName } from '../state/scene.js';
import { type Input, readInput } from '../state/use-inputs.js';

interface Props {
  readonly name: InputName;
  readonly label: string;
  readonly hint: string;
  readonly example: string;
  readonly rows: number;
  readonly input: Input;
}

export function InputPanel({ name, label, hint, example, rows, input }: Props): JSX.Element {
  const { text, error, remark } = input;
  const picker = useRef<HTMLInputElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const id = useId();
  const numbers = text.split(/\r\n?|\n/).map((_, index) => `${index + 1}\n`);
  const line = error?.line ?? 0;

  // A whole input takes the place of what is there. A row, or one rule, goes where the caret is.
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const isLayout = !(readInput('layout', pasted) instanceof DeepgridError);
    const rules = pasted.split('=>').length - 1;
    const isOverExample = text.trim() === example.trim() && pasted.trim().includes('\n');
    if (!isLayout && !isOverExample && rules < (name === 'layout' ? 1 : 2)) return;
    event.preventDefault();
    input.replace(pasted);
  };

  return (
    <section class={`card input ${name}`} aria-label={`${label} input`}>
      <h2>
        <label for={id}>{label}</label>
      </h2>
      <p class="hint">{hint}</p>
      <div class={error ? 'editor invalid' : 'editor'}>
        <div class="gutter" aria-hidden="true">
          <pre style={{ translate: `0 ${-scrollTop}px` }}>
            {numbers.slice(0, Math.max(0, line - 1)).join('')}
            <mark>{numbers[line - 1]}</mark>
            {numbers.slice(line).join('')}
          </pre>
        </div>
        <textarea
          id={id}
          rows={rows}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          aria-invalid={error !== undefined}
          aria-describedby={`${id}-error`}
          onInput={(event) => input.type(event.currentTarget.value)}
          onPaste={onPaste}
          onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
        />
      </div>
      <p id={`${id}-error`} class="error" role="alert" hidden={!error}>
        {error?.code === 'wrong-puzzle'
          ? `line ${line} looks like the other puzzle’s input, but that has an error too`
          : error?.message}
      </p>
      <p class="remark" role="status" hidden={!remark}>
        {remark}
      </p>
      <div class="buttons">
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file…
        </button>
        <button type="button" onClick={() => input.replace(example)}>
          Example
        </button>
        <button type="button" disabled={!input.canUndo} onClick={input.undo}>
          Undo
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        aria-label={`File with a ${name}`}
        hidden
        onChange={({ currentTarget }) => {
          void input.open(currentTarget.files?.[0]);
          currentTarget.value = '';
        }}
      />
    </section>
  );
}
