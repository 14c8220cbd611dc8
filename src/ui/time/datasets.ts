import stateOfTheUnionUrl from 'dataset:state-of-the-union';
import turkishDictionaryUrl from 'dataset:turkish-dictionary';
import { fetchFile } from '../components/fetch-file';

export const fetchStateOfTheUnion = (): Promise<File> => fetchFile(stateOfTheUnionUrl, 'state-of-the-union.jsonl.gz');
export const fetchTurkishDictionary = (): Promise<File> => fetchFile(turkishDictionaryUrl, 'kenet.tsv.gz');
