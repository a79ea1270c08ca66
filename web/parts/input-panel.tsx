// A puzzle input as text: typed, pasted, dropped or picked.

import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { DeepgridError, LIMITS } from '../../src/index.js';

interface Props<Value> {
  readonly label: string;
  readonly hint: string;
  readonly value: Value;
  readonly example: string;
  readonly rows: number;
  readonly isHidden: boolean;
  parse(text: string): Value;
  format(value: Value): string;
  onChange(value: Value): void;
}

export function InputPanel<Value>({
  label,
  hint,
  value,
  example,
  rows,
  isHidden,
  parse,
  format,
  onChange,
}: Props<Value>): JSX.Element {
  // The text is kept as it was typed for as long as the value is the one that it gave, or failed to replace.
  const [typed, setTyped] = useState<{ text: string; value: Value; error?: string }>();
  const [isDropTarget, setDropTarget] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const id = useId();
  if (typed && typed.value !== value) setTyped(undefined);
  const { text, error } = typed?.value === value ? typed : { text: format(value), error: undefined };

  const take = (newText: string): void => {
    try {
      const parsed = parse(newText);
      onChange(parsed);
      setTyped({ text: newText, value: parsed });
    } catch (failure) {
      if (!(failure instanceof DeepgridError)) throw failure;
      setTyped({ text: newText, value, error: failure.message });
    }
  };
  const takeFile = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const refuse = (cause: string): void => setTyped({ text, value, error: `${file.name} ${cause}` });
    if (file.size > LIMITS.inputBytes) refuse('is past the limit of 1 MiB of text');
    else await file.text().then(take, () => refuse('could not be read'));
  };

  return (
    <section
      class={isDropTarget ? 'card input dropping' : 'card input'}
      aria-label={`${label} input`}
      hidden={isHidden}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setDropTarget(true);
      }}
      onDragLeave={() => setDropTarget(false)}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        setDropTarget(false);
        void takeFile(event.dataTransfer.files[0]);
      }}
    >
      <h2>
        <label for={id}>{label}</label>
      </h2>
      <p class="hint">{hint}</p>
      <textarea
        id={id}
        rows={rows}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-error`}
        onInput={(event) => take(event.currentTarget.value)}
      />
      <p id={`${id}-error`} class="error" role="alert" hidden={error === undefined}>
        {error}
      </p>
      <div class="buttons">
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file…
        </button>
        <button type="button" onClick={() => take(example)}>
          Use the example
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        aria-label={`File with a ${label.toLowerCase()}`}
        hidden
        onChange={({ currentTarget: input }) => {
          void takeFile(input.files?.[0]);
          input.value = '';
        }}
      />
    </section>
  );
}
