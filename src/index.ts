// The entry that a bundler loads for `isogloss`.
export { createWebContext as createContext, type WebContextOptions } from './platform/browser/library-context';
export * from './public-api';
