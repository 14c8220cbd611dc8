// The entry that Node loads for `isogloss`.
export { createNodeContext as createContext, type NodeContextOptions } from './platform/node/context';
export { createDirectoryStore } from './platform/node/directory-store';
export { openFile, openFiles } from './platform/node/open-files';
export * from './public-api';
