import { readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { packageFile } from '../../node/package-files.js';
import { EXIT, reportFailure } from './failure.js';

/** A program with `--version`, whose usage errors `runProgram` can catch. */
export function newProgram(name: string, description: string): Command {
  const program = new Command(name).description(description).exitOverride();
  program.configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, `${name}:`)) });
  // Read only when asked for, to keep it off every other start.
  return program.option('-V, --version', 'print the version').on('option:version', () => {
    console.log(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version);
    throw new CommanderError(0, 'commander.version', '');
  });
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.badUsage;
    else reportFailure(program.name(), error);
  }
}

const VIEWS = ['print', 'trace', 'explain', 'against', 'answer'];

/** An option that takes over standard output, and so excludes the others of its kind. */
export function viewOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.conflicts(VIEWS.filter((view) => view !== option.attributeName()));
}
