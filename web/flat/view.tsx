import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../src/common/numbers.js';
import { ALL_CELLS } from '../../src/common/puzzles.js';
import { firstRepeat, formatLayout, history, type Layout, ratings } from '../../src/index.js';
import { BugsAnswers } from '../parts/bugs-answers.js';
import { moveFocusInGrid } from '../parts/keys.js';
import { Card, clamp, Readout, Steady, Thumbnail } from '../parts/pieces.js';
import { Player } from '../parts/player.js';
import type { ViewProps } from '../state/view-props.js';

const sumOf = (layout: Layout): string =>
  ratings(layout)
    .map(({ rating }) => rating)
    .join(' + ') || 'no bugs';
const LONGEST_SUM = `${sumOf(ALL_CELLS)} = ${ALL_CELLS}000`;

function Board({
  layout,
  isRepeat,
  onToggle,
}: {
  layout: Layout;
  isRepeat: boolean;
  onToggle(cell: number): void;
}): JSX.Element {
  return (
    <div class={isRepeat ? 'board repeat' : 'board'}>
      {Array.from({ length: 25 }, (_, cell) => {
        const isBug = ((layout >> cell) & 1) === 1;
        return (
          <button
            key={cell}
            type="button"
            class={isBug ? 'cell bug' : 'cell'}
            tabIndex={cell === 0 ? 0 : -1}
            aria-label={`Row ${Math.floor(cell / 5)}, column ${cell % 5}, rating ${2 ** cell}`}
            aria-pressed={isBug}
            onClick={() => onToggle(cell)}
            onKeyDown={moveFocusInGrid}
          >
            {isBug && 2 ** cell}
          </button>
        );
      })}
    </div>
  );
}

export function FlatView({ scene, update, inputs }: ViewProps): JSX.Element {
  const layouts = useMemo(() => history(scene.layout), [scene.layout]);
  const repeat = firstRepeat(scene.layout);
  const firstSeen = repeat.minute - repeat.period;
  const minute = Math.min(scene.flatMinute, repeat.minute);
  const layout = layouts[minute];
  const playback = useState(false);
  const [, setPlaying] = playback;
  const goTo = (flatMinute: number): void => update({ flatMinute });
  const film = useRef<HTMLDivElement>(null);
  // Not `scrollIntoView`, which would move the page too.
  useLayoutEffect(() => {
    const [list, frame] = [film.current, film.current?.children[minute] as HTMLElement | undefined];
    if (list && frame)
      list.scrollTop = clamp(list.scrollTop, frame.offsetTop + frame.offsetHeight - list.clientHeight, frame.offsetTop);
  }, [minute, layouts]);

  return (
    <>
      <div class="readouts">
        <BugsAnswers layout={scene.layout} />
        <Readout label="First seen">minute {firstSeen}</Readout>
        <Readout label="Seen again">minute {repeat.minute}</Readout>
        <Readout label="Period">{repeat.period}</Readout>
      </div>
      <Player
        playback={playback}
        unit="minute"
        value={minute}
        max={repeat.minute}
        speeds={[1, 2, 5, 10, 30]}
        onChange={goTo}
      >
        <span class="mark above" style={{ '--at': firstSeen / repeat.minute }}>
          first seen
        </span>
        <span class="mark" style={{ '--at': 1 }}>
          first repeat
        </span>
      </Player>
      <div class="columns">
        <Card title={`Minute ${minute}`} tools={<span class="hint">Click a cell to toggle it and start again</span>}>
          <Board
            layout={layout}
            isRepeat={layout === repeat.layout}
            onToggle={(cell) => inputs.layout.replace(formatLayout(layout ^ (1 << cell)))}
          />
          <p class="explanation">
            {repeat.layout === 0
              ? `The bugs die out at minute ${firstSeen}, so the first repeat is the empty grid, worth 0. `
              : 'A bug lives on with exactly 1 bug beside it. An empty cell gets a bug with 1 or 2 beside it. '}
            <b>Orange</b> marks the first layout to appear twice.
          </p>
        </Card>
        <div class="stack">
          <Card title="Biodiversity">
            <p class="hint">
              Cells are worth 1, 2, 4, 8 and so on, row by row. A layout’s biodiversity is the sum of its cells with
              bugs. Part 1 asks for the biodiversity of the first repeat.
            </p>
            <p class="sum">
              <Steady longest={LONGEST_SUM}>
                {sumOf(layout)} = <strong>{layout}</strong>
              </Steady>
            </p>
          </Card>
          <Card
            title="Every minute"
            tools={<span class="hint">{counted(repeat.minute, 'layout')}, then a repeat</span>}
          >
            <div class="film" ref={film}>
              {layouts.map((each, at) => (
                <button
                  key={at}
                  type="button"
                  class={each === repeat.layout ? 'repeat' : undefined}
                  tabIndex={at === minute ? 0 : -1}
                  title={`Minute ${at}`}
                  aria-label={`Minute ${at}`}
                  aria-current={at === minute}
                  onClick={() => {
                    setPlaying(false);
                    goTo(at);
                  }}
                  onKeyDown={(event) => moveFocusInGrid(event)?.click()}
                >
                  <Thumbnail cells={formatLayout(each, { separator: '/' })} />
                </button>
              ))}
            </div>
          </Card>
        </div>
      </div>
    </>
  );
}
