// Parses the command line by commander, and runs the command that it names.

import { readFileSync } from 'node:fs';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { packageFile } from '../node/package-files.js';
import { EXIT, note, toFailure } from './failure.js';
import type { CommandSpec } from './options.js';
import { writeOut } from './output.js';

function define(command: Command, spec: CommandSpec): void {
  const { description, argument, options = [], exclusive = [], examples, seeAlso, subcommands = [], run } = spec;
  command.description(description).addHelpText('after', `\nExamples:\n  ${examples.join('\n  ')}`);
  if (seeAlso) command.addHelpText('after', `\n${seeAlso.join('\n')}`);
  if (argument) command.argument(...argument);
  for (const [flags, help, { parse, choices, heading } = {}] of options) {
    const option = new Option(flags, help);
    const name = option.attributeName();
    option.conflicts(exclusive.flatMap((set) => (set.includes(name) ? set.filter((other) => other !== name) : [])));
    if (heading) option.helpGroup(heading);
    if (choices) option.choices(choices);
    if (parse)
      option.argParser((text, earlier) => {
        try {
          return parse(text, earlier as never);
        } catch (error) {
          throw new InvalidArgumentError(toFailure(error).message);
        }
      });
    command.addOption(option);
  }
  if (run) command.action(() => run(command.opts(), command.processedArgs[0]));
  for (const each of subcommands) define(command.command(each.name), each);
}

export async function runProgram(spec: CommandSpec): Promise<void> {
  // The help or the version is written at the end, where a failure to write can be reported.
  let reply = '';
  const program = new Command(spec.name).exitOverride().configureOutput({
    writeOut(text) {
      reply += text;
    },
    outputError: (message) => note(message.trimEnd().replace(/^error:/, `${spec.name}:`)),
  });
  program.option('-V, --version', 'print the version').on('option:version', () => {
    reply = `${JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version}\n`;
    throw new CommanderError(0, 'commander.version', '');
  });
  define(program, spec);
  await program.parseAsync().catch((error) => {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) process.exitCode = EXIT.badUsage;
    return writeOut(reply);
  });
}
