/** From where an address can be opened. */
export type Reach = 'computer' | 'network' | 'anywhere';

const THIS_COMPUTER =
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\]|(.+\.)?localhost)$/;

const THIS_NETWORK = [
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.\d+\.\d+$/,
  // The range that providers and private tunnels share.
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.\d+\.\d+$/,
  /^\[(f[cd]\w\w|fe[89ab]\w):/,
  /\.(local|lan|internal|home\.arpa)$/,
  /^[^.:]+$/,
];

/** `hostname` is spelt as a URL spells it: in lower case, with IPv6 shortened and in brackets. */
export function reachOf(hostname: string): Reach {
  const name = hostname.replace(/\.$/, '');
  if (THIS_COMPUTER.test(name)) return 'computer';
  return THIS_NETWORK.some((pattern) => pattern.test(name)) ? 'network' : 'anywhere';
}
