import type { Listing } from '../../../core/text/content.ts';
import { counted, listed } from '../../../kit/prose.ts';
import type { Attack, AttackId } from '../content/attacks.ts';
import type { Breed } from '../content/monsters.ts';
import type { Tuning } from '../content/tuning.ts';
import { TICKS_A_SECOND } from '../content/units.ts';
import { percent, rounded } from './figures.ts';

function attackText({ name, blow, leap, volley, blink }: Attack, damageFactor: number): string {
  const harm = ({ damage }: { readonly damage: number }): string =>
    `${rounded(damage * damageFactor)} damage`;
  const shots = volley && volley.count > 1 ? `${volley.count} × ` : '';
  const effects = [
    blow && harm(blow),
    leap && harm(leap),
    volley && shots + (volley.missile === 'web' ? 'slows you' : harm(volley)),
    blink && 'comes back behind you',
  ];
  return `${name} (${effects.filter(Boolean).join(', then ')})`;
}

function breedText(breed: Breed, tuning: Tuning, damageFactor: number): string {
  const { hp, speed, score, getsUpWith, carriesTreasure, phases = [] } = breed;
  const attacks = (ids: readonly AttackId[]): string =>
    listed(ids.map((id) => attackText(tuning.attacks[id], damageFactor)));
  const sentences = [
    `${hp} HP, ${rounded(speed * TICKS_A_SECOND)} px/s, ${counted(score, 'point')}.`,
    breed.attacks.length > 0 && `${attacks(breed.attacks)}.`,
    getsUpWith && `Gets up once, with ${percent(getsUpWith)} of its health.`,
    carriesTreasure && 'Carries treasure.',
    ...phases.map((phase) => {
      const ward = `a ward of ${counted(phase.minions.length, 'minion')}`;
      return `At ${percent(phase.atHealth)} health: ${ward}, with ${attacks(phase.attacks)}.`;
    }),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The figures are those of the first floor, before monsters quicken and toughen. */
export function monsterListings(tuning: Tuning, damageFactor: number): Listing[] {
  return tuning.pools.monsters.map((id) => {
    const breed = tuning.breeds[id];
    const text = breedText(breed, tuning, damageFactor);
    return { kind: breed.phases ? 'boss' : 'monster', id, name: breed.name, text };
  });
}
