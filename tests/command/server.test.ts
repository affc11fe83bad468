import { request } from 'node:http';
import { hostname, networkInterfaces } from 'node:os';
import { expect, it } from 'vitest';
import { sandbox } from '../support/command.ts';

async function arcade(...words) {
  const box = sandbox();
  const server = box.begin([...words, '--port', '0', '--no-open']);
  const url = new URL(/http\S+/.exec(await server.line())[0]);
  // Not fetch, which would tidy the path before the server saw it.
  const status = (path, options = {}) =>
    new Promise((resolve, reject) => {
      const target = { host: url.hostname.replace(/[[\]]/g, ''), port: url.port, path, ...options };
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

// Only loopback is ever listened on. What --lan chooses and prints is in network.test.ts.
const hasAddress = (wanted) =>
  Object.values(networkInterfaces()).some((all) => all.some(({ address }) => address === wanted));

// Other systems have only the first loopback address.
it.runIf(process.platform === 'linux').each([[[]], [['web']], [['traphouse']]])(
  'listens on the address that is given after %j, and on no other',
  async (command) => {
    const { url, status, server } = await arcade(...command, '--host', '127.0.0.2');
    expect(url.hostname).toBe('127.0.0.2');
    expect(await server.line()).toBe('Saves belong to each device and address.');
    expect(await status('/')).toBe(200);
    expect(await status('/', { headers: { host: `${hostname()}:${url.port}` } })).toBe(200);
    expect(await status('/', { headers: { host: 'elsewhere.example' } })).toBe(403);
    expect(await status('/../cli/catacade.cjs')).toBe(404);
    await expect(status('/', { host: '127.0.0.3' })).rejects.toThrow('ECONNREFUSED');
  },
);

it.runIf(hasAddress('::1'))('listens on an IPv6 address', async () => {
  const { url, status, run } = await arcade('web', '--host', '0:0:0:0:0:0:0:1');
  expect(url.hostname).toBe('[::1]');
  expect(await status('/')).toBe(200);
  const { stderr } = run(['web', '--host', '[::1]', '--port', url.port, '--no-open']);
  expect(stderr).toContain(`open http://[::1]:${url.port}/`);
});

it.each([
  ['--lan --host 127.0.0.1', 'cannot be used with'],
  ['traphouse --host 127.0.0.1 --lan', 'cannot be used with'],
  ['web --host 127.0.0.1:80', 'with --port N'],
])('refuses %s in one line', (words, cause) => {
  const result = sandbox().run(words.split(' '));
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr.trimEnd()).not.toContain('\n');
});
