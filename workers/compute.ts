import { expose } from 'comlink';
import { computeApi } from '../src/pipeline/compute-api';
import '../src/platform/worker-rpc';

expose(computeApi);
