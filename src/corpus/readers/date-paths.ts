import { getBaseName, getPathSegments, type InputFile } from '../../io/input-file';
import { findPathDate } from './dates';

/** If a larger fraction of a series of file names has no year, its numbers are serial numbers. */
const MAX_UNDATED_FRACTION = 0.1;

/** Returns the number of leading directories that all `files` share, not counting a last one that is named by a year. */
function countSharedDirectories(files: InputFile[]): number {
  const [first = [], ...others] = files.map(getPathSegments);
  const differs = (name: string, depth: number): boolean => others.some((path) => path[depth] !== name);
  const sharedCount = first.findIndex((name, depth) => depth === first.length - 1 || differs(name, depth));
  return /^\d{4}$/.test(first[sharedCount - 1]) ? sharedCount - 1 : sharedCount;
}

/** Returns the base name with its numbers masked, so that `law-87.txt` and `law-1050.txt` are one series. */
function getSeriesKey(file: InputFile): string {
  return getBaseName(file).replace(/\d+/g, '#');
}

function findSerialNumberSeries(files: InputFile[]): Set<string> {
  const excess = new Map<string, number>();
  for (const file of files) {
    const series = getSeriesKey(file);
    excess.set(series, (excess.get(series) ?? 0) + Number(!findPathDate([getBaseName(file)])) - MAX_UNDATED_FRACTION);
  }
  return new Set([...excess].filter(([, undated]) => undated > 0).map(([series]) => series));
}

/** Returns a function that gives, for one of `files`, the path segments that may date it, outermost first. */
export function createDatePathResolver(files: InputFile[]): (file: InputFile) => string[] {
  const [sharedCount, serialSeries] = [countSharedDirectories(files), findSerialNumberSeries(files)];
  return (file) => {
    const path = getPathSegments(file).slice(sharedCount);
    const directories = path.slice(0, -1);
    return serialSeries.has(getSeriesKey(file)) && findPathDate(directories) ? directories : path;
  };
}
