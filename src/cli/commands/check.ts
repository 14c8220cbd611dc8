import { Command } from 'commander';
import type { DisplayText } from '../../core/message';
import { formatMessage, t } from '../../i18n';
import { formatCheckReport } from '../../i18n/reports/gpu-check';
import { createNodeContext } from '../../platform/node/context';
import { checkGpu, type CheckResult } from '../../studies/shared/check/check';
import { createOption, type SharedOptions } from '../options';
import { createProgressPrinter, printJson, printTable } from '../output';

/** Returns `result` with its messages translated. */
function toJson(result: CheckResult): object {
  const translateCause = <Value extends { cause?: DisplayText }>(value: Value): Value => ({
    ...value,
    cause: value.cause && formatMessage(value.cause),
  });
  const { backend, reason, verdict } = result.auto;
  return {
    ...result,
    kernels: result.kernels.map(translateCause),
    auto: { backend, reason: reason && formatMessage(reason), verdict: verdict && translateCause(verdict) },
  };
}

async function runCheck(options: Pick<SharedOptions, 'threads' | 'json'>): Promise<void> {
  const result = await checkGpu(createNodeContext(options).runtime, createProgressPrinter());
  if (!result.passed) process.exitCode = 1;
  if (!globalThis.navigator?.gpu) console.error(t('cli.needsDawn'));
  if (options.json) return printJson(toJson(result));
  const { adapter, conclusion, table, notes } = formatCheckReport(result);
  console.log(`${adapter}\n${conclusion}\n`);
  printTable(table);
  console.log(`\n${notes.join('\n')}`);
}

export function createCheckCommand(): Command {
  return new Command('check')
    .description(t('cli.check'))
    .addOption(createOption.threads())
    .addOption(createOption.json())
    .action(runCheck);
}
