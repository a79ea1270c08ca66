// A page as a host: each child is a worker.

import { EXIT_MESSAGE, type Host } from './session.js';

export const workerHost = (start: () => Worker): Host => ({
  connect(receive) {
    const worker = start();
    let end: (why: string) => void = () => undefined;
    const ended = new Promise<string>((resolve) => {
      end = (why) => {
        worker.terminate();
        resolve(`gave no answer: its worker ended${why && `: ${why}`}`);
      };
    });
    worker.onmessage = ({ data }) => (data === EXIT_MESSAGE ? end('') : receive(data));
    worker.onerror = (event) => end(event.message ?? 'it could not be loaded');
    return { send: (message) => worker.postMessage(message), kill: () => end(''), ended };
  },
});
