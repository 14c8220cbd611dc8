import { formatMessage, t } from '..';
import type { Table } from '../../io/table';
import type { CheckResult } from '../../studies/shared/check/check';

export interface CheckReport {
  adapter: string;
  conclusion: string;
  table: Table;
  notes: string[];
}

/** Translates the result of `checkGpu` for the page and the command line. */
export function formatCheckReport({ adapter, threads, passed, kernels, auto }: CheckResult): CheckReport {
  const roundRate = (rate: number | null): number | null => rate && Number(rate.toPrecision(3));
  return {
    adapter: t(`gpu.check.adapter.${adapter.kind}`, { name: adapter.name ?? '' }),
    conclusion: t(`gpu.check.conclusion.${adapter.kind === 'none' ? 'unchecked' : passed ? 'passed' : 'failed'}`),
    table: {
      columns: [
        { label: t('gpu.check.columns.kernel') },
        { label: t('gpu.check.columns.status') },
        { label: t('gpu.check.columns.difference'), decimals: 4 },
        { label: t('gpu.check.columns.tolerance'), decimals: 4 },
        { label: t('gpu.check.columns.cpu'), decimals: 1 },
        { label: t(`gpu.check.columns.${adapter.kind === 'software' ? 'software' : 'gpu'}`), decimals: 1 },
        { label: t('gpu.check.columns.unit') },
      ],
      rows: kernels.map(({ kernel, status, difference, tolerance, perSecond }) => [
        t(`gpu.check.kernels.${kernel}`),
        t(`gpu.check.status.${status}`),
        difference,
        tolerance,
        roundRate(perSecond.wasm),
        roundRate(perSecond.webgpu),
        kernel === 'skipGramUpdate' ? null : t(`gpu.check.units.${kernel}`),
      ]),
    },
    notes: [
      ...kernels.flatMap(({ kernel, cause }) =>
        cause ? `${t(`gpu.check.kernels.${kernel}`)}: ${formatMessage(cause)}` : [],
      ),
      t('gpu.check.threads', { threads }),
      t('gpu.check.auto', { backend: t(`common.backend.${auto.backend}`), reason: auto.reason ?? '' }),
    ],
  };
}
