import type { Command } from 'commander';
import { checkInteger } from '../base/checks.js';
import { EXIT, Failure, systemCode } from './shell/failure.js';
import { count } from './shell/options.js';
import { show } from './shell/output.js';
import { withExamples } from './shell/program.js';

const DEFAULT_PORT = 2419;

export function addServeCommand(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the simulator to a browser on this machine')
    .option('--port <n>', '0 picks a free port', count, DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      checkInteger('port', port, 0, 65_535);
      const { servePage } = await import('../node/page-server.js');
      const address = await servePage(port).catch((error) => {
        if (systemCode(error) !== 'EADDRINUSE') throw error;
        throw new Failure(
          EXIT.machineFailed,
          `port ${port} is in use; choose another with --port, or any with --port 0`,
        );
      });
      await show([`The simulator is at ${address} (Ctrl-C stops it)\n`]);
    });
  withExamples(command, ['deepgrid serve', 'deepgrid serve --port 0']);
}
