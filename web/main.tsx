import { render } from 'preact';
import 'uplot/dist/uPlot.min.css';
import { App } from './app.js';
import './styles/theme.css';
import './styles/frame.css';
import './styles/controls.css';
import './styles/bugs.css';
import './styles/fractal.css';
import './styles/benchmark.css';
import './styles/check.css';
import './styles/input.css';
import './styles/small-screens.css';

// The canvases read their colours from the style sheet, and WebKit may run this before that has arrived.
addEventListener('load', () => render(<App />, document.body));
