import { classroom } from './classroom';
import { cli } from './cli';
import { common } from './common';
import { corpus } from './corpus';
import { distance } from './distance';
import { files } from './files';
import { gpu } from './gpu';
import { lexicalChange } from './lexical-change';
import { meaning } from './meaning';
import { place } from './place';
import { shell } from './shell';
import { storage } from './storage';
import { time } from './time';
import { training } from './training';
import { vectors } from './vectors';

export const en = {
  classroom,
  cli,
  common,
  corpus,
  distance,
  files,
  gpu,
  lexicalChange,
  meaning,
  place,
  shell,
  storage,
  time,
  training,
  vectors,
};
