import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { readable } from '../../bench/core/units.js';
import { firstRepeat, formatLayout, history, type Layout, ratings } from '../../src/index.js';
import { moveFocusInGrid } from '../parts/grid-keys.js';
import { Card, Figure, Thumbnail } from '../parts/pieces.js';
import { Player } from '../parts/player.js';
import type { ViewProps } from '../state/scene.js';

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
            onKeyDown={(event) => moveFocusInGrid(event, 5)}
          >
            {isBug && 2 ** cell}
          </button>
        );
      })}
    </div>
  );
}

export function FlatView({ scene, update }: ViewProps): JSX.Element {
  const layouts = useMemo(() => history(scene.layout), [scene.layout]);
  const repeat = firstRepeat(scene.layout);
  const firstSeen = repeat.minute - repeat.period;
  const minute = Math.min(scene.flatMinute, repeat.minute);
  const layout = layouts[minute];
  const parts = ratings(layout);
  const goTo = (flatMinute: number): void => update({ flatMinute });

  return (
    <>
      <div class="figures">
        <Figure label="Part 1: biodiversity of the first repeat" isAnswer>
          {repeat.layout}
        </Figure>
        <Figure label="First seen">minute {firstSeen}</Figure>
        <Figure label="Seen again">minute {repeat.minute}</Figure>
        <Figure label="Period">{repeat.period}</Figure>
      </div>
      <Player unit="minute" value={minute} max={repeat.minute} speeds={[1, 2, 5, 10, 30]} onChange={goTo}>
        <span class="mark above" style={{ '--at': firstSeen / repeat.minute }}>
          first seen
        </span>
        <span class="mark" style={{ '--at': 1 }}>
          first repeat
        </span>
      </Player>
      <div class="columns">
        <Card
          title={`Minute ${minute}`}
          tools={<span class="hint">Click a cell to start again from here with it changed.</span>}
        >
          <Board
            layout={layout}
            isRepeat={layout === repeat.layout}
            onToggle={(cell) => update({ layout: layout ^ (1 << cell), flatMinute: 0 })}
          />
        </Card>
        <div class="stack">
          <Card title="Biodiversity">
            <p class="sum">
              {parts.length === 0 ? 'no bugs' : parts.map(({ rating }) => rating).join(' + ')} ={' '}
              <strong>{layout}</strong>
            </p>
          </Card>
          <Card
            title="Every minute"
            tools={<span class="hint">{readable(repeat.minute)} different layouts, then a repeat</span>}
          >
            <div class="film">
              {layouts.map((each, at) => (
                <button
                  key={at}
                  type="button"
                  class={each === repeat.layout ? 'repeat' : undefined}
                  tabIndex={at === minute ? 0 : -1}
                  title={`Minute ${at}`}
                  aria-label={`Minute ${at}`}
                  aria-current={at === minute}
                  onClick={() => goTo(at)}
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
