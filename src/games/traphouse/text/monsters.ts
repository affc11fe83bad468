import type { Listing } from '../../../core/text/content.ts';
import { at } from '../../../kit/lookup.ts';
import { counted, listed } from '../../../kit/prose.ts';
import type { Attack } from '../content/attacks.ts';
import { effectsWords } from '../content/effect-words.ts';
import type { AttackId } from '../content/ids.ts';
import type { Breed } from '../content/monsters.ts';
import type { Tuning } from '../content/tuning.ts';
import { TICKS_A_SECOND } from '../content/units.ts';
import { percent, rounded } from './figures.ts';

/** Past this, "36 × 7 damage" would read as a sum that no one could take. */
const MOST_TO_COUNT = 12;

function attackText(attack: Attack, { breeds }: Tuning, damageFactor: number): string {
  const { name, blow, leap, volley, blink, lob, calls, mends, reclaims, perishes } = attack;
  const harm = ({ damage }: { readonly damage: number }, count = 1): string =>
    `${count > 1 ? `${count} × ` : ''}${rounded(damage * damageFactor)} damage`;
  const shots = volley ? volley.count * (volley.bursts?.count ?? 1) : 0;
  const effects = [
    blow && harm(blow),
    leap && harm(leap),
    volley &&
      (volley.missile === 'web'
        ? 'slows you'
        : shots > MOST_TO_COUNT
          ? `${shots} shots of ${harm(volley)}`
          : harm(volley, shots)),
    blink && 'comes back behind you',
    lob && `lobs ${harm(lob, lob.count)}${lob.leaves ? `, leaving ${lob.leaves}` : ''}`,
    calls && `calls ${listed([...new Set(calls)].map((kind) => breeds[kind].name))}`,
    mends && 'heals the others',
    reclaims && 'takes its traps back, and breaks yours',
    perishes && 'dies',
  ];
  return `${name} (${effects.filter(Boolean).join(', then ')})`;
}

export function traitsOf(breed: Breed, { breeds }: Tuning): (string | false | undefined)[] {
  const { hasShield, armour, flies, burrows, isShy, keepsAway, immune, trail, splitsInto, dying } =
    breed;
  return [
    hasShield && 'While it walks, no weapon hurts it from the front.',
    armour !== undefined &&
      `Weapons do ${percent(armour)} less to it, unless it is held, dazed or frozen.`,
    flies && 'Flies over traps.',
    burrows && 'Can be hurt only when it comes up.',
    isShy && !burrows && 'Stands still while you aim at it.',
    keepsAway !== undefined && 'Keeps its distance.',
    immune && `Cannot be ${immune.join(' or ')}.`,
    trail && `Leaves a trail of ${trail}.`,
    splitsInto && `Splits into ${counted(splitsInto.length, breeds[at(splitsInto, 0)].name)}.`,
    dying && `Its death ${effectsWords(dying)}, and hurts only monsters.`,
  ];
}

function breedText(breed: Breed, tuning: Tuning, damageFactor: number): string {
  const { hp, speed, score, getsUpWith, carriesTreasure, phases = [] } = breed;
  const attacks = (ids: readonly AttackId[]): string =>
    listed(
      ids.map((id, index) =>
        ids.indexOf(id) < index
          ? `${tuning.attacks[id].name} again`
          : attackText(tuning.attacks[id], tuning, damageFactor),
      ),
    );
  const sentences = [
    `${hp} HP, ${rounded(speed * TICKS_A_SECOND)} px/s, ${counted(score, 'point')}.`,
    breed.attacks.length > 0 && `${attacks(breed.attacks)}.`,
    getsUpWith &&
      `Gets up once, with ${percent(getsUpWith)} of its health${tuning.descent?.rules.trapsKillOutright ? ', unless a trap kills it' : ''}.`,
    carriesTreasure && 'Carries treasure.',
    ...traitsOf(breed, tuning),
    ...phases.map((phase) => {
      const ward =
        phase.minions.length > 0
          ? `a ward of ${counted(phase.minions.length, 'minion')}, with `
          : '';
      return `At ${percent(phase.atHealth)} health: ${ward}${attacks(phase.attacks)}.`;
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
