import { readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { packageFile } from '../../node/package-files.js';
import { EXIT, note, reportFailure } from './failure.js';
import { writeOut } from './output.js';

/** The help or the version. It is written at the end, where a failure to write can be reported. */
let reply = '';

/** A program with `--version`, whose usage errors `runProgram` can catch. */
export function newProgram(name: string, description: string): Command {
  const program = new Command(name).description(description).exitOverride();
  program.configureOutput({
    writeOut(text) {
      reply += text;
    },
    outputError: (message) => note(message.trimEnd().replace(/^error:/, `${name}:`)),
  });
  // Read only when asked for, to keep it off every other start.
  return program.option('-V, --version', 'print the version').on('option:version', () => {
    reply = `${JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version}\n`;
    throw new CommanderError(0, 'commander.version', '');
  });
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync().catch((error) => {
      if (!(error instanceof CommanderError)) throw error;
      if (error.exitCode !== 0) process.exitCode = EXIT.badUsage;
      return writeOut(reply);
    });
  } catch (error) {
    reportFailure(program.name(), error);
  }
}

const VIEWS = ['print', 'trace', 'explain', 'against', 'answer'];

/** An option that takes over standard output, and so excludes the others of its kind. */
export function viewOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.conflicts(VIEWS.filter((view) => view !== option.attributeName()));
}
