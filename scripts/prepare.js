// npm runs this before packing, when installing from a git URL, and after installing a checkout's own dependencies.
// Only the first two need a build.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command: command, INIT_CWD: calledFrom = '.' } = process.env;
const inCheckout = realpathSync(calledFrom) === realpathSync('.');
// Standard output is left to npm, which prints the tarball's name there.
if (!inCheckout || command === 'pack' || command === 'publish') execSync('npm run build', { stdio: [0, 2, 2] });
