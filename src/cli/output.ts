import stringWidth from 'string-width';
import type { DisplayText } from '../core/message';
import { throttleProgress, type Progress, type TaskOptions } from '../core/task';
import { formatMessage } from '../i18n';
import { formatCell, translateTable } from '../i18n/tables';
import type { Table } from '../io/table';
import { escapeControlCharacters } from './terminal';

/** Prints `table` in aligned columns, with numeric columns aligned right. */
export function printTable(table: Table<DisplayText>): void {
  const { columns, rows } = translateTable(table);
  const lines = [
    columns.map((column) => column.label),
    ...rows.map((row) => row.map((cell, index) => formatCell(cell, columns[index].decimals))),
  ].map((line) => line.map(escapeControlCharacters).map((text) => ({ text, width: stringWidth(text) })));
  const columnWidths = columns.map((_, index) => lines.reduce((max, line) => Math.max(max, line[index].width), 0));
  const padCell = ({ text, width }: { text: string; width: number }, index: number): string => {
    const padding = ' '.repeat(columnWidths[index] - width);
    return columns[index].decimals === undefined ? text + padding : padding + text;
  };
  console.log(lines.map((line) => line.map(padCell).join('  ').trimEnd()).join('\n'));
}

/** Prints `text`, which may contain a user's names, as exactly one line. */
export function printLine(text: DisplayText): void {
  console.log(escapeControlCharacters(formatMessage(text)));
}

/** Prints `text` to standard error. */
export function printWarning(text: DisplayText): void {
  console.error(formatMessage(text));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

const REPEAT_INTERVAL_MS = 5000;

/** Returns task options that print each new step to standard error, and repeat a long one every few seconds. */
export function createProgressPrinter(): TaskOptions {
  let lastLabel: string | undefined;
  let report: ReturnType<typeof throttleProgress>;
  const print = ({ label, detail }: Progress): void =>
    console.error(detail ? `${formatMessage(label)}: ${formatMessage(detail)}` : formatMessage(label));
  return {
    onProgress(progress) {
      const label = formatMessage(progress.label);
      if (label !== lastLabel) report = throttleProgress({ onProgress: print }, REPEAT_INTERVAL_MS);
      lastLabel = label;
      report(() => progress);
    },
  };
}
