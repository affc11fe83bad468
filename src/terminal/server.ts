import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { extname, join, relative, sep } from 'node:path';
import { messageOf, Problem } from '../core/base/problems.ts';
import { CONTENT_SECURITY_POLICY } from '../policy.ts';
import { type Addresses, isOwnHost, notOurs } from './network.ts';

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.woff2': 'font/woff2',
};

const HEADERS = {
  'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

/** Requests are looked up here and never joined to a path, so none can reach another file. */
function readSite(folder: string): Map<string, Buffer> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Problem('The arcade has not been built. Run "npm run build" first.');
  }
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    files.map((file) => [`/${relative(folder, file).replaceAll(sep, '/')}`, readFileSync(file)]),
  );
}

function answer(
  site: Map<string, Buffer>,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const send = (status: number, type: string, body: Buffer | string): void => {
    const contentType = TYPES[type] ?? 'application/octet-stream';
    response.writeHead(status, { ...HEADERS, 'Content-Type': contentType }).end(body);
  };
  const [asked = '/'] = (request.url ?? '/').split('?');
  const path = asked === '/' ? '/index.html' : asked;
  const file = site.get(path);
  if (!isOwnHost(request.headers.host ?? '', request.socket.localAddress ?? '', hostname())) {
    send(403, '.txt', 'Open the arcade at the address that its terminal shows.');
  } else if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    send(405, '.txt', 'The arcade only serves its own files.');
  } else if (file) send(200, extname(path), file);
  else send(404, '.txt', 'There is no such page in the arcade.');
}

/** Serves a folder, and gives the port. */
export async function serve(
  folder: string,
  { listening, own }: Addresses,
  port: number,
): Promise<number> {
  const site = readSite(folder);
  const server = createServer((request, response) => answer(site, request, response));
  try {
    await once(server.listen(port, listening.replace(/^\[|\]$/g, '')), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRNOTAVAIL' || code === 'EAFNOSUPPORT') throw notOurs(listening);
    if (code !== 'EADDRINUSE') {
      const cause = messageOf(error);
      throw new Problem(`Port ${port} cannot be used (${cause}). Choose another with --port N.`);
    }
    // An arcade that is already running may be open to this computer alone.
    const remedy = listening === own ? `open http://${own}:${port}/` : 'close it first,';
    throw new Problem(
      `Port ${port} is already in use. If the arcade is running, ${remedy} or choose another with --port N.`,
    );
  }
  return (server.address() as AddressInfo).port;
}
