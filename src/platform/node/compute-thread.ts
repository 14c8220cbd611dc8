import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { computeApi } from '../../pipeline/compute-api';
import '../worker-rpc';

expose(computeApi, nodeEndpoint(parentPort!));
