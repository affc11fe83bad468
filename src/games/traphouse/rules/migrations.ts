type Old = Record<string, unknown>;

function each(things: unknown, added: () => Old): Old[] {
  return (things as Old[]).map((thing) => ({ ...thing, ...added() }));
}

/** One player becomes a party of one, to whom everything belongs. */
function toParty(old: unknown): unknown {
  const { player, offer, checkpoint, ...state } = old as Old;
  const seated = (hunter: unknown, perks: unknown): Old[] =>
    each([hunter], () => ({
      seat: 0,
      character: null,
      perkRests: {},
      offer: perks,
      belt: [],
      skillTicks: 0,
      drawTicks: 0,
    }));
  const { player: saved, ...standing } = (checkpoint ?? {}) as Old;
  return {
    ...state,
    players: seated(player, offer),
    checkpoint: checkpoint && { ...standing, players: seated(saved, []), progress: null },
    monsters: each(state.monsters, () => ({
      isChampion: false,
      foe: 0,
      ailments: {},
      bursts: 0,
      routine: 0,
    })),
    bullets: each(state.bullets, () => ({ hunter: 0, age: 0, seeks: 0 })),
    fuses: each(state.fuses, () => ({ hunter: 0 })),
    items: each(state.items, () => ({ price: 0 })),
    pools: [],
    gadgets: [],
    shells: [],
    claims: [],
    progress: null,
  };
}

export const MIGRATIONS = [toParty];
