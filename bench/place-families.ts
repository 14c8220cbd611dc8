import { createSymmetricMatrix, type SquareMatrix } from '../src/language-distance/square-matrix';

/** A declaration's code, or a rough depth in per cent of basic vocabulary and the groups that split at it. */
type Family = string | [number, ...Family[]];

/** The textbook subgrouping of some families. The depths are model-labelled, so agreement is only a sanity check. */
// prettier-ignore
export const FAMILIES: Record<string, Family> = {
  Slavic: [25, [21, [17, 'rus', [12, 'ukr', 'bel']], [16, 'pol', [14, 'hsb', [5, 'ces', 'slk']]]],
    [20, [14, 'slv', [3, 'srp_cyrl', 'hrv']], [9, 'bul', 'mkd']]],
  Germanic: [36, [23, [10, 'isl', 'fao'], [11, 'swe', 'nno', [5, 'dan', 'nob']]],
    [31, [6, 'eng', 'sco'], [18, [15, 'fri', 'nds', [5, 'nld', 'afr']], [10, 'deu_1996', 'ltz']]]],
  Uralic: [80, 'nio', [72, 'hun', [65, 'koi', [58, [25, 'sme', [18, '060', '061']],
    [30, 'est', [20, 'vep', [12, 'krl', [5, 'fin', 'fkv']]]]]]]],
  Celtic: [60, [15, 'glv', [12, 'gle', 'gla']], [32, 'cym', 'bre']],
  Austronesian: [75, [65, [55, 'ilo', [42, 'tgl', [35, 'bcl', [20, 'ceb', 'hil', 'war']]]],
    [52, 'jav', 'sun', [25, 'min', [8, 'ind', 'mly_latn']]]],
    [60, 'fij', [42, 'ton', [38, 'smo', [28, 'haw', [20, 'mri', 'rar', 'tah']]]]]],
  'Indo-Iranian': [70, [50, 'pbu', [45, 'kmr', [10, 'tgk', [3, 'pes_1', 'pes_2']]]],
    [38, 'ben', 'nep', 'mar', [28, 'guj', [20, [8, 'pan', 'pnb'], [4, 'hin', 'urd']]]]],
  Bantu: [65, [50, 'lin', [42, [15, 'kng', 'ktu'], [35, 'kmb', 'umb']]],
    [58, [40, [5, 'kin', 'run'], [28, 'lug', 'nyn']],
    [52, [30, 'swh', 'zdj'], 'bem', 'nya_chechewa', [48, 'sna', [40, [15, 'sot', 'tsn', 'nso'], [15, 'zul', 'xho', 'ssw']]]]]],
};

export function listMembers(family: Family): string[] {
  return typeof family === 'string' ? [family] : (family.slice(1) as Family[]).flatMap(listMembers);
}

export function computeDepthMatrix(family: Family): SquareMatrix {
  const members = listMembers(family);
  const findSplitDepth = (group: Family, pair: string[]): number => {
    const [depth, ...branches] = group as [number, ...Family[]];
    const commonBranch = branches.find((branch) => pair.every((code) => listMembers(branch).includes(code)));
    return commonBranch ? findSplitDepth(commonBranch, pair) : depth;
  };
  return createSymmetricMatrix(members.length, (a, b) => findSplitDepth(family, [members[a], members[b]]));
}
