#!/usr/bin/env node
import { constants } from 'node:os';
import { Command } from 'commander';
import { isInputError } from '../core/errors';
import { AmbiguousInputError } from '../corpus/readers/read-context';
import { t } from '../i18n';
import { escapeTerminalOutput } from './terminal';

const COMMAND_LOADERS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import('./commands/serve')).createServeCommand(),
  inspect: async () => (await import('./commands/inspect')).createInspectCommand(),
  place: async () => (await import('./commands/place')).createPlaceCommand(),
  train: async () => (await import('./commands/train')).createTrainCommand(),
  time: async () => (await import('./commands/time')).createTimeCommand(),
  evaluate: async () => (await import('./commands/evaluate')).createEvaluateCommand(),
  check: async () => (await import('./commands/check')).createCheckCommand(),
};

escapeTerminalOutput();
// By default a signal ends the process with no `exit` event, which would leave temporary files behind.
for (const signal of ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const)
  process.once(signal, () => process.exit(128 + constants.signals[signal]));

const program = new Command('isogloss').description(t('cli.about'));
// Loading only the named command shortens the start-up time.
const commandNames = Object.hasOwn(COMMAND_LOADERS, process.argv[2]) ? [process.argv[2]] : Object.keys(COMMAND_LOADERS);
for (const name of commandNames) program.addCommand(await COMMAND_LOADERS[name](), { isDefault: name === 'serve' });

try {
  await program.parseAsync();
} catch (error) {
  // A system error, such as a full disk, is reported like bad input.
  if (!isInputError(error) && !(error instanceof Error && 'syscall' in error)) throw error;
  const remedy = error instanceof AmbiguousInputError ? ` ${t(`corpus.answer.${error.option}`)}` : '';
  console.error(`isogloss: ${error.message}${remedy}`);
  process.exitCode = 1;
}
