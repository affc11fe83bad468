// Every network here is made up, and nothing listens.

import { stripVTControlCharacters } from 'node:util';
import { encode } from 'uqr';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { reachOf } from '../../src/kit/reach.ts';
import { greet } from '../../src/terminal/greeting.ts';
import { addressesFor, isOwnHost } from '../../src/terminal/network.ts';
import { Printer } from '../../src/terminal/printer.ts';

const machine = (all) => () =>
  Object.fromEntries(
    Object.entries({ lo: '127.0.0.1 ::1', ...all }).map(([name, addresses]) => [
      name,
      addresses.split(' ').map((address) => ({ address })),
    ]),
  );

const LAPTOP = machine({
  docker0: '172.17.0.1',
  tun0: '10.8.0.2',
  eth0: '169.254.3.4',
  wlan0: 'fe80::1 fd00::5 192.168.100.123',
});

function failure(flags, interfaces = LAPTOP) {
  try {
    return addressesFor(flags, interfaces);
  } catch ({ name, message }) {
    return `${name}: ${message}`;
  }
}

describe('the address', () => {
  it('is loopback unless another is asked for', () => {
    expect(addressesFor({}, LAPTOP).listening).toBe('127.0.0.1');
  });

  it("is the Wi-Fi's under --lan, before a tunnel's and never a container's", () => {
    expect(addressesFor({ lan: true }, LAPTOP)).toEqual({
      listening: '0.0.0.0',
      shown: '192.168.100.123',
      own: '127.0.0.1',
      others: ['10.8.0.2', '169.254.3.4'],
    });
  });

  it.each([
    [{ 'vEthernet (WSL)': '172.20.0.1', 'Wi-Fi': '10.0.0.7' }, '10.0.0.7'],
    [{ 'vEthernet (Office)': '10.0.0.7' }, '10.0.0.7'],
    [{ eth0: '203.0.113.9', eth1: '172.16.0.9' }, '172.16.0.9'],
    [{ utun3: '100.64.0.9', en0: '203.0.113.9' }, '203.0.113.9'],
  ])('among %j is %s', (all, shown) => {
    expect(addressesFor({ lan: true }, machine(all)).shown).toBe(shown);
  });

  it.each([{}, { docker0: '172.17.0.1' }, { eth0: 'fe80::1' }])('is missing among %j', (all) => {
    expect(failure({ lan: true }, machine(all))).toMatch(/^Problem: .*no local network/);
  });

  it.each([
    ['192.168.100.123', '192.168.100.123', '192.168.100.123'],
    ['[FD00:0::5]', '[fd00::5]', '[fd00::5]'],
    ['localhost', '127.0.0.1', '127.0.0.1'],
    ['0.0.0.0', '0.0.0.0', '192.168.100.123'],
    ['::', '[::]', '192.168.100.123'],
  ])('for --host %s is %s, shown as %s', (host, listening, shown) => {
    expect(addressesFor({ host }, LAPTOP)).toMatchObject({ listening, shown });
  });

  it.each([
    ['', 'Give an IP address'],
    ['arcade.example', 'Give an IP address'],
    ['192.168.1', 'Give an IP address'],
    ['192.168.1.256', 'Give an IP address'],
    ['127.0.0.1%lo', 'Give an IP address'],
    ['http://127.0.0.1/', 'Give an IP address'],
    [':::1', 'Give an IP address'],
    ['[::1]:80', '--port N'],
    ['fe80::1', 'link-local'],
    ['fe80::1%wlan0', 'link-local'],
    ['::ffff:127.0.0.1', 'no "::ffff:"'],
    ['192.168.100.124', 'not an address of this computer'],
    ['fd00::6', 'not an address of this computer'],
  ])('cannot be "%s"', (host, cause) => {
    expect(failure({ host })).toMatch(new RegExp(`^Misuse: .*${cause}`));
  });
});

it.each([
  ['192.168.1.5:7373', '192.168.1.5', true],
  ['192.168.1.5:7373', '::ffff:192.168.1.5', true],
  ['[fd00::5]:7373', 'fd00::5', true],
  ['localhost', '172.17.0.2', true],
  ['Desk:7373', '192.168.1.5', true],
  ['desk.local.:7373', '192.168.1.5', true],
  ['desk.school.example', '192.168.1.5', true],
  ['192.168.1.6:7373', '192.168.1.5', false],
  ['desk.elsewhere.example', '192.168.1.5', false],
  ['192.168.1.5.elsewhere.example', '192.168.1.5', false],
  ['localhost:1@elsewhere.example', '192.168.1.5', false],
  ['', '', false],
])('a request for "%s" that came to %s is ours: %s', (header, reached, isOurs) => {
  expect(isOwnHost(header, reached, 'DESK.school.example')).toBe(isOurs);
});

it.each([
  ['computer', 'localhost games.localhost 127.0.0.1 127.9.8.7 0.0.0.0 [::1] [::ffff:127.0.0.1]'],
  ['network', '10.0.0.1 172.16.0.1 172.31.9.9 192.168.1.5 169.254.1.1 100.64.0.1 [fd00::5]'],
  ['network', 'desk desk.local desk.local. desk.home.arpa [fe80::1]'],
  ['anywhere', '172.32.0.1 100.128.0.1 203.0.113.9 [2001:db8::1] [fd::1] games.example'],
  ['anywhere', '127.0.0.1.example 10.example local.example localhost.example'],
])('a link reaches: %s, from %s', (reach, hosts) => {
  for (const host of hosts.split(' '))
    expect(reachOf(new URL(`http://${host}/`).hostname), host).toBe(reach);
});

describe('the greeting', () => {
  const HALL = 'http://192.168.100.123:7373/';
  afterEach(() => vi.unstubAllEnvs());

  async function printed({
    route = '',
    plain = false,
    colour = true,
    on = LAPTOP,
    ...window
  } = {}) {
    vi.stubEnv('TERM', 'xterm');
    vi.stubEnv('NO_COLOR', colour ? '' : '1');
    vi.stubEnv('npm_lifecycle_event', 'start');
    const parts = [];
    const stdout = { isTTY: true, columns: 80, rows: 24, write: (text) => parts.push(text) };
    const screen = vi.spyOn(process, 'stdout', 'get').mockReturnValue({ ...stdout, ...window });
    await greet(new Printer(plain), addressesFor({ lan: true }, on), 7373, route);
    screen.mockRestore();
    return parts.join('');
  }

  /** The dark squares of whatever is drawn in black on white. */
  const squaresIn = (text) =>
    text
      .split('\x1b[38;5;16;48;5;231m')
      .slice(1)
      .map((row) => [...row.split('\x1b[0m')[0]])
      .flatMap((row) => ['▀█', '▄█'].map((dark) => row.map((each) => dark.includes(each))))
      .slice(0, -1);

  const codeOf = (url) => encode(url, { border: 4, ecc: 'L', boostEcc: true }).data;

  it.each([
    ['', HALL],
    ['#/traphouse?mode=campaign&seed=7', `${HALL}#/traphouse?mode=campaign&seed=7`],
    [`#/traphouse?seed=${'x'.repeat(40)}`, HALL],
    [`#/traphouse?seed=${'x'.repeat(200)}`, HALL],
  ])('fits 80 by 24 with a code, at "%s"', async (route, coded) => {
    const text = await printed({ route });
    const lines = stripVTControlCharacters(text).split('\n');
    expect(squaresIn(text)).toEqual(codeOf(coded));
    const rows = lines.reduce((sum, line) => sum + Math.ceil((line.length || 1) / 80), 0);
    expect(rows).toBeLessThanOrEqual(24);
    expect(lines.filter((line) => line.length >= 80 && !line.startsWith(HALL))).toEqual([]);
    expect(text).toContain('Anyone on this network can open it.');
  });

  it('puts the words under the code in a narrow window', async () => {
    const text = await printed({ columns: 44 });
    expect(squaresIn(text)).toEqual(codeOf(HALL));
    expect(text.indexOf('Anyone')).toBeGreaterThan(text.lastIndexOf('▀'));
  });

  it.each([{ plain: true }, { isTTY: false }, { colour: false }, { columns: 30 }, { rows: 12 }])(
    'has no code with %j',
    async (how) => {
      const text = await printed(how);
      expect(text).toContain(HALL);
      expect(text).not.toMatch(/[▀▄█]/);
    },
  );

  it('says who can open it, and where the saves are', async () => {
    expect((await printed({ isTTY: false })).split('\n').slice(0, 5)).toEqual([
      `The arcade is open at ${HALL}`,
      'Anyone on this network can open it.',
      'Saves belong to each device and address.',
      'On this computer, yours are at http://127.0.0.1:7373/',
      'If a device cannot open it, try http://10.8.0.2:7373/ or http://169.254.3.4:7373/',
    ]);
  });

  it('warns of a public address', async () => {
    const on = machine({ eth0: '203.0.113.9' });
    expect(await printed({ isTTY: false, on })).toContain('the whole internet');
  });
});
