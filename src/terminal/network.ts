// Where the arcade listens, and which address it gives out. Nothing here opens a socket.

import { isIP } from 'node:net';
import { Misuse, Problem, quote } from '../core/base/problems.ts';
import { reachOf } from '../kit/reach.ts';

/** This computer's addresses, by the name of each network interface. */
export type Interfaces = Readonly<
  Record<string, readonly { readonly address: string }[] | undefined>
>;

/** Each is spelt as in a URL, with IPv6 in brackets. */
export interface Addresses {
  readonly listening: string;
  /** The one to give out. */
  readonly shown: string;
  /** The one for this computer's own browser. */
  readonly own: string;
  /** More to try, on a computer that is on several networks. */
  readonly others: readonly string[];
}

const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = ['0.0.0.0', '[::]'] as const;

/** These lead only to containers and virtual machines, which no phone can reach. */
const INNER =
  /^(docker|br-[\da-f]{12}|veth(?!ernet)|virbr|vmnet|vbox|lx[cd]br|cni|podman)|virtualbox|vmware|\((wsl|default switch)/i;
const TUNNEL = /^(u?tun|tap|wg|ppp|zt|ipsec)|tailscale|vpn|zerotier/i;

/** The spelling that a browser sends. Undefined for anything but a plain IP address. */
function inUrl(address: string): string | undefined {
  if (isIP(address) === 4) return address;
  const url = `http://[${address}]/`;
  return isIP(address) === 6 && URL.canParse(url) ? new URL(url).hostname : undefined;
}

/** The IPv4 addresses that other devices might reach, with the likeliest first. */
function networkAddresses(interfaces: Interfaces): string[] {
  const doubtOf = (name: string, address: string): number => {
    // A computer gives itself such an address when no router has answered.
    if (address.startsWith('169.254.')) return 3;
    if (TUNNEL.test(name)) return 2;
    return reachOf(address) === 'network' ? 0 : 1;
  };
  const found = Object.entries(interfaces)
    .filter(([name]) => !INNER.test(name))
    .flatMap(([name, all = []]) => all.map(({ address }) => ({ name, address })))
    .filter(({ address }) => isIP(address) === 4 && reachOf(address) !== 'computer')
    .sort((a, b) => doubtOf(a.name, a.address) - doubtOf(b.name, b.address));
  return [...new Set(found.map(({ address }) => address))];
}

function addressFrom(text: string): string {
  const refusal = (why: string): Misuse => new Misuse(`--host cannot be ${quote(text)}. ${why}`);
  if (text.toLowerCase() === 'localhost') return LOOPBACK;
  if (/^([\w.-]+|\[.*\]):\d+$/.test(text)) throw refusal('Give the port apart, with --port N.');
  const bare = text.replace(/^\[(.*:.*)\]$/, '$1');
  const address = inUrl(isIP(bare) === 6 ? bare.replace(/%.*/, '') : bare);
  if (address === undefined)
    throw refusal('Give an IP address of this computer, such as 192.168.1.20, or use --lan.');
  if (bare.includes('%') || /^\[fe[89ab]\w:/.test(address))
    throw refusal('Browsers cannot open a link-local address. Give another, or use --lan.');
  if (/^\[::ffff:\w+:\w+\]$/.test(address))
    throw refusal('Give that IPv4 address by itself, with no "::ffff:".');
  return address;
}

export function notOurs(address: string): Misuse {
  return new Misuse(
    `${address} is not an address of this computer. Give one that is, or use --lan.`,
  );
}

function only(address: string): Addresses {
  return { listening: address, shown: address, own: address, others: [] };
}

function every(listening: string, interfaces: Interfaces): Addresses {
  const [shown = LOOPBACK, ...others] = networkAddresses(interfaces);
  // The player's saves are at the usual address, and only there can the arcade be stored offline.
  return { listening, shown, own: LOOPBACK, others };
}

/** The interfaces are read only if they matter, since some systems forbid it. */
export function addressesFor(
  { host, lan }: { readonly host?: string; readonly lan?: boolean },
  readInterfaces: () => Interfaces,
): Addresses {
  if (host === undefined) {
    if (!lan) return only(LOOPBACK);
    const addresses = every(EVERY_ADDRESS[0], readInterfaces());
    if (addresses.shown !== LOOPBACK) return addresses;
    throw new Problem(
      'This computer is on no local network that --lan can find. Join one, or use --host ADDRESS.',
    );
  }
  const address = addressFrom(host);
  if (EVERY_ADDRESS.some((each) => each === address)) return every(address, readInterfaces());
  const isOurs =
    reachOf(address) === 'computer' ||
    Object.values(readInterfaces()).some((all) =>
      all?.some((each) => inUrl(each.address) === address),
    );
  if (!isOurs) throw notOurs(address);
  return only(address);
}

/**
 * Whether a request's Host is one of ours. Another site could otherwise point a name of its own here.
 * `reached` is the address that the request came to, which may be newer than the server.
 */
export function isOwnHost(header: string, reached: string, machine: string): boolean {
  const [, name = ''] = /^(\[.+\]|[^:]+?)\.?(:\d+)?$/.exec(header.toLowerCase()) ?? [];
  const whole = machine.toLowerCase();
  const [short] = whole.split('.');
  const address = inUrl(reached.replace(/^::ffff:(?=\d+\.)/, ''));
  const ours = [address, LOOPBACK, ...EVERY_ADDRESS, 'localhost', whole, short, `${short}.local`];
  return name !== '' && ours.includes(name);
}
