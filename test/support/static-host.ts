import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/courses/isogloss';

/** The built app under a sub-path, with no special headers. A test can take it offline, or publish a new `release`. */
export function createStaticHost() {
  const host = { online: true, release: 0, start: startServer };

  async function startServer() {
    const files = sirv('dist/app');
    const server = createServer((request, response) => {
      if (!host.online) return request.socket.destroy();
      if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length);
      if (request.url !== '/service-worker.js') return files(request, response);
      response.setHeader('Content-Type', 'text/javascript');
      response.end(`${readFileSync('dist/app/service-worker.js')}\n// ${host.release}`);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    return { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, close: () => server.close() };
  }
  return host;
}
