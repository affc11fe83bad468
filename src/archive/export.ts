import { DOCUMENT_BYTES } from '../core/base/limits.ts';
import { densityOf, isTooDense, writeDocument } from '../core/storage/document.ts';
import type { Profile } from '../core/storage/store.ts';
import { Gatherer, type Packed } from './gather.ts';
import type { Progress, Unread } from './items.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** A recording that is too long for a line goes in pieces of this many steps. */
const PIECE_STEPS = 100_000;

export interface Export {
  /** It is too large for one JSON document. The caller packs its bytes with gzip. */
  readonly isArchive: boolean;
  readonly bytes: AsyncIterable<Bytes>;
  /** Complete once the bytes have all been taken. */
  report(): string[];
}

interface Line {
  /** The list that it goes in, in a JSON export. A piece has none. */
  readonly list: 'runs' | 'unread' | null;
  readonly json: string;
}

function encoded(text: string): Bytes {
  return new TextEncoder().encode(text);
}

function fits(json: string, most: number): boolean {
  // A character may take three bytes.
  return json.length <= most / 3 || encoded(json).length <= most;
}

function* linesOfRun({ text, run }: Packed, most: number): Generator<Line> {
  const line = (recording: string | null): Line => ({
    list: 'runs',
    json: `{"save":${text},"recording":${JSON.stringify(recording)}}`,
  });
  const whole = line(run.recording?.chunkFrom(0) ?? null);
  if (fits(whole.json, most) || !run.recording) return yield whole;
  for (let step = 0; step < run.turn; step += PIECE_STEPS) {
    const piece = run.recording.chunkFrom(step, Math.min(run.turn, step + PIECE_STEPS));
    yield { list: null, json: JSON.stringify({ piece }) };
  }
  yield line(null);
}

function* linesOfUnread(unread: Unread, most: number, gatherer: Gatherer): Generator<Line> {
  const whole = JSON.stringify(unread);
  if (fits(whole, most)) return yield { list: 'unread', json: whole };
  const lines: Line[] = [
    ...unread.chunks.map((piece) => ({ list: null, json: JSON.stringify({ piece }) })),
    { list: 'unread', json: JSON.stringify({ ...unread, chunks: [] }) },
  ];
  // Only a file that no game wrote can still be too long, and it must not spoil the rest.
  if (lines.every(({ json }) => fits(json, most))) yield* lines;
  else gatherer.leaveBehind(unread.name);
}

async function* linesOf(
  gatherer: Gatherer,
  onProgress: Progress,
  most: number,
): AsyncGenerator<Line> {
  for await (const document of gatherer.documents(onProgress)) {
    yield* 'run' in document ? linesOfRun(document, most) : linesOfUnread(document, most, gatherer);
  }
}

/** Lines that wait, as bytes, until it is known whether they fit in one document. */
class Held {
  readonly lines: { readonly list: Line['list']; readonly bytes: Bytes }[] = [];
  private readonly tally = { bytes: 0, lists: 0, values: 0 };
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  /** False once an import would refuse them as one document. */
  add({ list, json }: Line): boolean {
    const bytes = encoded(json);
    this.lines.push({ list, bytes });
    return this.makeRoom(json, bytes.length) && list !== null;
  }

  makeRoom(json: string, bytes = encoded(json).length): boolean {
    const { tally } = this;
    const { lists, values } = densityOf(json);
    // Each is followed by a comma.
    tally.bytes += bytes + 1;
    tally.lists += lists;
    tally.values += values + 1;
    return tally.bytes <= this.most && !isTooDense(tally);
  }

  *listed(list: Line['list']): Generator<Bytes> {
    for (const [index, line] of this.lines.filter((each) => each.list === list).entries()) {
      if (index > 0) yield encoded(',');
      yield line.bytes;
    }
  }
}

/** An export without its two long lists, and without its closing brace. */
function headOf(gatherer: Gatherer, exportedAt: number): string {
  const bare = gatherer.scoresWithoutTables();
  const fields = { exportedAt, ...gatherer.ledgers, ...(bare && { scores: bare }) };
  return writeDocument('export', fields, bare ? 1 : 2).slice(0, -'}\n'.length);
}

const JOINTS = [',"runs":[', '],"unread":[', ']}\n'] as const;

async function* asDocument(head: string, held: Held): AsyncGenerator<Bytes> {
  yield encoded(head + JOINTS[0]);
  yield* held.listed('runs');
  yield encoded(JOINTS[1]);
  yield* held.listed('unread');
  yield encoded(JOINTS[2]);
}

async function* asArchive(
  gatherer: Gatherer,
  exportedAt: number,
  held: Held,
  rest: AsyncIterable<Line>,
): AsyncGenerator<Bytes> {
  yield encoded(writeDocument('archive', { exportedAt, saves: gatherer.names.length }));
  let lines = 1 + held.lines.length;
  for (const { bytes } of held.lines.splice(0)) yield* [bytes, encoded('\n')];
  for await (const { json } of rest) {
    lines++;
    yield encoded(`${json}\n`);
  }
  for (const [name, content] of Object.entries(gatherer.ledgers)) {
    lines++;
    yield encoded(`${JSON.stringify({ [name]: content })}\n`);
  }
  yield encoded(`${JSON.stringify({ lines })}\n`);
}

/** Everything in a store: one JSON document if that is within `most` bytes, or else an archive. */
export async function exportAll(
  { store, host }: Profile,
  onProgress: Progress = () => {},
  most = DOCUMENT_BYTES,
): Promise<Export> {
  const gatherer = await Gatherer.of(store);
  const exportedAt = host.now();
  const report = (): string[] => gatherer.report();
  const lines = linesOf(gatherer, onProgress, most);
  const held = new Held(most);
  let next = await lines.next();
  while (!next.done && held.add(next.value)) next = await lines.next();
  const head = next.done ? headOf(gatherer, exportedAt) : undefined;
  if (head !== undefined && held.makeRoom(head + JOINTS.join(''))) {
    return { isArchive: false, bytes: asDocument(head, held), report };
  }
  return {
    isArchive: true,
    bytes: asArchive(gatherer, exportedAt, held, lines),
    report: () => [
      ...report(),
      'That is too much for one JSON file, so it is a gzip archive. Import it as it is.',
    ],
  };
}
