import { request } from 'node:http';
import { expect, it } from 'vitest';
import { sandbox } from '../support/command.ts';

async function arcade(...words) {
  const box = sandbox();
  const server = box.begin([...words, '--port', '0', '--no-open']);
  const url = new URL(/http\S+/.exec(await server.line())[0]);
  // Not fetch, which would tidy the path before the server saw it.
  const status = (path, options = {}) =>
    new Promise((resolve, reject) => {
      const target = { host: url.hostname, port: url.port, path, ...options };
      request(target, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end();
    });
  return { ...box, server, url, status };
}

it('serves the arcade on loopback under a strict policy, and mentions the terminal', async () => {
  const { url, server } = await arcade();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await server.line()).toContain('To play in the terminal');
  const response = await fetch(url);
  expect(await response.text()).toContain('<title>Catacade</title>');
  expect(response.headers.get('content-security-policy')).toMatch(
    /^default-src 'none'; script-src 'self';/,
  );
  expect(response.headers.get('content-security-policy')).not.toContain('unsafe');
  server.child.kill('SIGINT');
  expect(await server.exited).toBe(0);
});

it('opens at a game that is named', async () => {
  expect((await arcade('web', 'wizert')).url.hash).toBe('#/wizert');
});

it('serves its own files and nothing else', async () => {
  const { status } = await arcade('web');
  for (const path of [
    '/../cli/catacade.cjs',
    '/%2e%2e/%2e%2e/package.json',
    '/assets',
    '/%',
    '//',
  ]) {
    expect(await status(path), path).toBe(404);
  }
  expect(await status('/', { method: 'POST' })).toBe(405);
  expect(await status('/', { headers: { host: 'elsewhere.example' } })).toBe(403);
  expect(await status('/?any=query')).toBe(200);
});

it('says when its port is taken', async () => {
  const { url, run } = await arcade('web');
  const { status, stderr } = run(['web', '--port', url.port, '--no-open']);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^Port ${url.port} is already in use.*--port N\\.\n$`));
});
