import type { Tier } from '../../content/deep/tiers.ts';

/** The title page says these without fetching the Deep's table, so a foe goes by its id. */
export function tierWords({ changes }: Tier): string {
  const { grudge, mpToMend, stalker, spellsCarried, escort } = changes;
  const rules = [
    grudge && `Foes begin each fight angry, and hit ${grudge} harder.`,
    mpToMend === 0 && 'Spare MP no longer heals you at the stairs.',
    stalker && `One more ${stalker} hunts every floor below the first.`,
    spellsCarried && `You can carry only ${spellsCarried} spells.`,
    escort && `Each boss has a ${escort} beside it.`,
  ];
  return rules.filter(Boolean).join(' ') || 'The Deep as it is.';
}
