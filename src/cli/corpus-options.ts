import { Command } from 'commander';
import { getDefaultSpelling, type Spelling } from '../corpus/spelling';
import { t } from '../i18n';
import { TIME_SETTINGS } from '../studies/time/settings';
import { createIntegerParser, createOption } from './options';
import { addReadOptions, type ReadFlags } from './read-options';

export interface SpellingOptions extends ReadFlags {
  lang?: string;
  foldMarks?: boolean;
}

/** Returns `fallback`, or the default spelling of `--lang`, with `--fold-marks` or `--no-fold-marks` applied. */
export function resolveSpelling({ lang, foldMarks }: SpellingOptions, fallback: Spelling): Spelling {
  const spelling = lang ? getDefaultSpelling(lang) : fallback;
  return { ...spelling, foldMarks: foldMarks ?? spelling.foldMarks };
}

/** Returns a command that takes corpus files, with the options for reading and spelling. */
export function createCorpusCommand(name: 'inspect' | 'train' | 'time'): Command {
  return addReadOptions(new Command(name), { dates: name !== 'train' })
    .description(t(`cli.${name}`))
    .argument('<files...>', t('cli.corpusFiles'))
    .addOption(createOption.lang())
    .option('--fold-marks', t('cli.options.foldMarks'))
    .option('--no-fold-marks', t('cli.options.keepMarks'))
    .addOption(createOption.json());
}

/** Returns `createCorpusCommand` with the options for training one model. Their limits are those of a time study. */
export function createTrainingCommand(name: 'train'): Command {
  const command = createCorpusCommand(name).addOption(createOption.preset());
  for (const setting of ['dim', 'epochs', 'minCount'] as const) {
    const { option, min, max } = TIME_SETTINGS[setting];
    command.option(option, t(`cli.options.${setting}`), createIntegerParser(min, max));
  }
  return command.addOption(createOption.backend()).addOption(createOption.threads()).addOption(createOption.seed());
}
