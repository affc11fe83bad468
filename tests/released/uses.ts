// Which content a step of play uses, each as its kind and id in `catacade content`.

const named = (kind, ids) => ids.filter(Boolean).map((id) => `${kind} ${id}`);
const ofKind = (events, ...kinds) => events.filter(({ kind }) => kinds.includes(kind));

function chosen({ tier, twists = '' }) {
  return [`tier ${tier}`, ...named('twist', twists.split(','))];
}

function deep({ options, tuning, before, events }) {
  const foeKind = (foe) => (tuning.pools.bosses.includes(foe) ? 'boss' : 'enemy');
  return [
    ...chosen(options),
    `kit ${options.kit ?? tuning.kits[0].id}`,
    ...named('charm', before.fight ? before.hero.charms : []),
    ...ofKind(events, 'struck').map(({ foe }) => `${foeKind(foe)} ${foe}`),
    ...ofKind(events, 'cast').map(({ spell }) => `spell ${spell}`),
    ...ofKind(events, 'drank', 'threw').map(({ potion }) => `potion ${potion}`),
    ...ofKind(events, 'bargained').map(({ scene }) => `feature ${scene}`),
  ];
}

function puzzle({ options, events }) {
  return [
    ...chosen(options),
    `grade ${options.grade}`,
    `lesson ${options.lesson}`,
    ...ofKind(events, 'killed').map(() => 'monster otyugh'),
    ...ofKind(events, 'lost').flatMap(({ loss }) => (loss.kind === 'fell' ? 'trap pit' : [])),
  ];
}

/** A hero or a relic counts once a turn has ended with it there. So does a token, as most cannot be played. */
function villainCampaign({ options, tuning, before, input }) {
  const { field, relics, battle } = before.board;
  const isToken = (id) => tuning.cards[id].rarity === 'token';
  const card = (id) =>
    `${{ spared: 'ally', token: 'token' }[tuning.cards[id].rarity] ?? 'card'} ${id.replace('+', '')}`;
  const hero = ({ kind }) => `${tuning.heroes[kind].rank === 'boss' ? 'boss' : 'enemy'} ${kind}`;
  const uses = [...chosen(options), `character ${options.character}`];
  if (input.verb === 'play') uses.push(card(input.id));
  if (input.verb === 'answer') uses.push(`event ${before.scenes[0].id}`);
  if (input.verb !== 'end') return uses;
  return [
    ...uses,
    ...named('relic', relics),
    ...battle.hand.filter(isToken).map(card),
    ...field.fighters.filter(({ side }) => side === 'hero').map(hero),
  ];
}

/** The names of the designs that a room's tiles are. */
export function designsOf({ tiles }, { designs }) {
  return Object.values(designs).flatMap((shelf) =>
    Object.keys(shelf).filter((name) => String(shelf[name]) === String(tiles)),
  );
}

/** A perk or a curse counts once a monster has been hit with it held. */
function traphouse({ options, tuning, state, events }) {
  const { pools, breeds } = tuning;
  const held = ({ hunter }) =>
    Object.keys(state.players[hunter].perks).map(
      (id) => `${pools.curses?.includes(id) ? 'curse' : 'perk'} ${id}`,
    );
  const monster = ({ breed }) => `${breeds[breed].phases ? 'boss' : 'monster'} ${breed}`;
  const weapon = ({ weapon }) => `weapon ${weapon}`;
  const uses = {
    shot: weapon,
    swung: weapon,
    hit: (event) => [
      monster(event),
      ...held(event),
      ...chosen(options),
      `character ${state.players[event.hunter].character}`,
    ],
    drank: ({ potion }) => `potion ${potion}`,
    took: ({ loot }) => `pickup ${loot}`,
    'gadget-sprung': ({ gadget }) => `trap ${gadget}`,
    'trap-sprung': ({ trap }) => `trap ${trap}`,
    'fuse-lit': () => 'trap barrel',
    fell: () => 'trap pit',
    ignited: () => 'trap oil',
    entered: ({ room }) => named('room', designsOf(state.floor.rooms[room], tuning)),
    'perks-offered': () => `stairs ${state.progress?.route}`,
  };
  return events.flatMap((event) => uses[event.kind]?.(event) ?? []);
}

/** Each world has content of its own, and its events are told by name. */
export function useOf({ kind, id, name }, { world }) {
  return world ? `${world.title} ${kind} ${kind === 'event' ? name : id}` : `${kind} ${id}`;
}

function quest({ options, tuning: { world }, state, input, events }) {
  return [
    { kind: 'place', id: world.places[state.place].id },
    { kind: 'verb', id: input.verb },
    ...input.things.flatMap((id) => world.things[world.thingsById.get(id)] ?? []),
    ...events.flatMap(({ thing }) => thing ?? []),
    ...ofKind(events, 'happened').map(({ name }) => ({ kind: 'event', name })),
  ].map((each) => useOf(each, options));
}

const USES = { wizert: deep, labyrinth: puzzle, villain: villainCampaign, traphouse, quest };

/** Has `note` told of each step that a run takes, with what it used. */
export function watchUses(run, note) {
  const play = run.play.bind(run);
  const { game, start } = run;
  // A real-time game's state is too large to copy at each step.
  const isCopied = game.format.stepsPerCheck === 1;
  run.play = (input, edition) => {
    const before = isCopied && JSON.parse(JSON.stringify(run.snapshot().state));
    const outcome = play(input, edition);
    if (!outcome.ok) return outcome;
    const { state } = run.snapshot();
    const { events } = outcome;
    const step = { options: start.options, tuning: run.tuning, before, state, input, events };
    note(USES[game.id](step), step);
    return outcome;
  };
}
