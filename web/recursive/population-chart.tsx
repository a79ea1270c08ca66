import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import { useSize, useTheme } from '../parts/canvas.js';

interface Props {
  readonly populations: Uint32Array | undefined;
  readonly minute: number;
  onPick(minute: number): void;
}

export function PopulationChart(props: Props): JSX.Element {
  const { populations, minute } = props;
  const box = useRef<HTMLDivElement>(null);
  const [overlay, setOverlay] = useState<HTMLElement>();
  const latest = useRef(props);
  latest.current = props;
  const { width, height } = useSize(box);
  const theme = useTheme();

  useEffect(() => {
    if (!populations || !box.current || width === 0) return undefined;
    const axis = {
      stroke: theme.quiet,
      grid: { stroke: theme.line, width: 1 },
      ticks: { show: false },
      font: '11px system-ui',
    };
    const plot = new uPlot(
      {
        width,
        height,
        legend: { show: false },
        cursor: { y: false, drag: { x: false } },
        scales: { x: { time: false } },
        axes: [
          { ...axis, size: 24 },
          { ...axis, size: 52 },
        ],
        series: [{}, { stroke: theme.on, fill: `${theme.on}22`, width: 1.5 }],
      },
      [Array.from(populations.keys()), Array.from(populations)],
      box.current,
    );
    plot.over.addEventListener('click', () => latest.current.onPick(plot.cursor.idx ?? 0));
    setOverlay(plot.over);
    return () => plot.destroy();
  }, [populations, width, height, theme]);

  // uPlot owns the elements, so the line at the present minute is a style on its overlay.
  useEffect(() => {
    overlay?.style.setProperty('--at', String(minute / ((populations?.length ?? 2) - 1)));
  }, [overlay, minute, populations]);

  return <div class="chart" ref={box} role="img" aria-label="The number of bugs at each minute" />;
}
