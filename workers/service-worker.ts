import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { CONTENT_SECURITY_POLICY, ISOLATION_HEADERS } from '../src/platform/http-headers';

declare const self: ServiceWorkerGlobalScope;

// A static host sends none of these, and threads can share memory only with the first two.
const HEADERS = { ...ISOLATION_HEADERS, 'Content-Security-Policy': CONTENT_SECURITY_POLICY };

addPlugins([
  {
    async handlerWillRespond({ response }) {
      const headers = new Headers(response.headers);
      for (const [name, value] of Object.entries(HEADERS)) headers.set(name, value);
      return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
    },
  },
]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// There is no `skipWaiting`: a new version waits until every tab has closed, so a run keeps the files it began with.
clientsClaim();
