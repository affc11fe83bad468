// Hashes all that a run shows, one hash for each field. The corpus holds the hashes that the
// release gave, so this file can never change what it computes.

/** A real-time game's view is sampled, since it has sixty steps a second. */
const TICKS_BETWEEN_VIEWS = 20;

function stir(hash, text) {
  let stirred = hash;
  for (let index = 0; index < text.length; index++) {
    stirred = Math.imul(stirred ^ text.charCodeAt(index), 0x01000193);
  }
  return Math.imul(stirred ^ (stirred >>> 15), 0x2c1b3c6d);
}

/** One field of a view or an event, such as `view.player.clip`, wherever it stands in a list. */
class Field {
  hash = null;
  parts = new Map();

  part(name) {
    if (!this.parts.has(name)) this.parts.set(name, new Field());
    return this.parts.get(name);
  }

  note(value, place) {
    if (Array.isArray(value)) {
      this.note(`${value.length} long`, place);
      for (const [index, item] of value.entries()) this.note(item, stir(place, `${index}`));
    } else if (typeof value === 'object' && value !== null) {
      for (const name of Object.keys(value)) this.part(name).note(value[name], place);
    } else if (value !== undefined) {
      this.hash = stir((this.hash ?? 0) ^ place, `${typeof value} ${value}`);
    }
  }

  *hashes(path) {
    if (this.hash !== null) yield [path.join('.'), (this.hash >>> 2).toString(36)];
    for (const [name, part] of this.parts) yield* part.hashes([...path, name]);
  }
}

/**
 * Plays inputs, and gives the hash of each field that was seen on the way. An input that begins
 * with `!` is one that the rules must refuse. Events are told apart by kind, and only `kinds`
 * count towards their order, so that a later release may add fields and events.
 */
export function traceOf(run, inputs, kinds) {
  const { format, words } = run.game;
  const every = format.stepsPerCheck === 1 ? 1 : TICKS_BETWEEN_VIEWS;
  const all = new Field();
  const look = () => {
    const view = run.view();
    const choices = words.choices(view).map(({ command }) => command);
    all.note({ view, choices, result: run.result(), dice: run.snapshot().dice }, run.turn);
  };
  all.note({ spoil: run.spoil() }, run.turn);
  look();
  for (const text of inputs) {
    const input = format.readInput(text.replace(/^!/, ''));
    const outcome = input === undefined ? { refusal: 'unreadable' } : run.play(input, 1);
    if (Boolean(outcome.ok) === text.startsWith('!')) {
      throw new Error(`After step ${run.turn}, "${text}" was ${outcome.ok ? 'taken' : 'refused'}.`);
    }
    if (!outcome.ok) {
      all.note({ refusal: outcome.refusal }, run.turn);
      continue;
    }
    for (const event of outcome.events) {
      if (kinds && !kinds.has(event.kind)) continue;
      all.note({ order: event.kind, events: { [event.kind]: event } }, run.turn);
    }
    if (run.turn % every === 0) look();
  }
  look();
  return Object.fromEntries(all.hashes([]));
}
