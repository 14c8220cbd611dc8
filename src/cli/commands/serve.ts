import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { InputError } from '../../core/errors';
import { t } from '../../i18n';
import { CONTENT_SECURITY_POLICY, ISOLATION_HEADERS } from '../../platform/http-headers';
import { createIntegerParser } from '../options';

/** Fixed, because the browser keeps a separate database for every port. */
const DEFAULT_PORT = 4760;

const HEADERS = {
  ...ISOLATION_HEADERS,
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

async function serveApp({ port }: { port: number }): Promise<void> {
  const app = sirv(fileURLToPath(new URL('../app', import.meta.url)), {
    etag: true,
    setHeaders: (response) => response.setHeaders(new Headers(HEADERS)),
  });
  const server = createServer(app).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new InputError('cli.portInUse', { port }) : error;
  });
  console.log(t('cli.serving', { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }));
}

export function createServeCommand(): Command {
  return new Command('serve')
    .description(t('cli.serve'))
    .option('--port <number>', t('cli.options.port'), createIntegerParser(0, 65_535), DEFAULT_PORT)
    .action(serveApp);
}
