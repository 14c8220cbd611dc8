import type { SquareMatrix } from '../../language-distance/square-matrix';
import type { Tree } from '../tree';

/** Whitespace, control characters, and all ASCII punctuation but the full stop. */
const SEPARATORS = /[\s\p{Cc}\p{Bidi_Control}!-\-/:-@[-`{-~]+/u;

/**
 * Returns a distinct label for each name that needs no quotes: R's ape keeps quotes as part of a label, and drops or
 * splits at what they enclose. Both formats read an underscore as a space.
 */
function createTaxonLabels(names: string[]): string[] {
  const usedLabels = new Set<string>();
  return names.map((name) => {
    const words = name.replaceAll("'", '’').split(SEPARATORS).filter(Boolean).join('_');
    // NEXUS reads a number as a taxon's index, and R reads NA as a missing value.
    const base = /^([\d.]*|NA)$/.test(words) ? `variety_${words}`.replace(/_$/, '') : words;
    let label = base;
    // NEXUS ignores case.
    for (let suffix = 2; usedLabels.has(label.toLowerCase()); suffix++) label = `${base}_${suffix}`;
    usedLabels.add(label.toLowerCase());
    return label;
  });
}

/** Serialises `tree` as Newick. Internal nodes are labelled with their bootstrap support in per cent. */
export function toNewick(tree: Tree, names: string[]): string {
  const labels = createTaxonLabels(names);
  const serializeNode = ({ variety, support, children }: Tree): string => {
    if (variety !== undefined) return labels[variety];
    const branches = children.map((child) => `${serializeNode(child)}:${child.length.toFixed(6)}`);
    return `(${branches.join(',')})${support === undefined ? '' : Math.round(100 * support)}`;
  };
  return `${serializeNode(tree)};`;
}

/** Returns a NEXUS file with TAXA, DISTANCES and TREES blocks, for SplitsTree and R's phangorn and ape. */
export function toNexus(distance: SquareMatrix, tree: Tree, names: string[]): string {
  const labels = createTaxonLabels(names);
  const rows = distance.map((row, a) => `    ${labels[a]} ${row.map((value) => value.toFixed(6)).join(' ')}`);
  return `#NEXUS

BEGIN TAXA;
  DIMENSIONS NTAX=${names.length};
  TAXLABELS ${labels.join(' ')};
END;

BEGIN DISTANCES;
  DIMENSIONS NTAX=${names.length};
  FORMAT TRIANGLE=BOTH DIAGONAL LABELS;
  MATRIX
${rows.join('\n')}
  ;
END;

BEGIN TREES;
  TREE nj = [&U] ${toNewick(tree, names)}
END;
`;
}
