import { t } from '..';
import type { CorrelationTest, ExportFile } from '../../studies/place/exports';
import { formatCsv } from '../tables';

/** Returns the text of `file`. A table becomes CSV in the interface language. */
export function formatExportFile(file: ExportFile): string {
  const contents = file.createContents();
  return typeof contents === 'string' ? contents : formatCsv(contents);
}

/** Returns the statistics of a Mantel test as one sentence. */
export function formatCorrelationTest({ spearman, pearson, p, permutations }: CorrelationTest): string {
  return t('place.correlation.result', { spearman, pearson, p, permutations });
}
