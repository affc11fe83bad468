import { expect, it } from 'vitest';
import { Dialogue } from '../../src/core/text/dialogue.ts';
import { battle, encounter, lair, victory } from '../support/villain.ts';

function after(play, ...lines) {
  for (const line of lines) play.send(line);
  return play;
}

const crowned = () =>
  lair((villain) => {
    Object.assign(villain, { experience: 9000, skills: { ...villain.skills, slots: 1 } });
    villain.owned['gear crown'] = 0;
    villain.worn.trinket = 'crown';
  });
const hurt = (field) => Object.assign(field.fighters[0], { hp: 99 });

it.each([
  ['retreat', () => after(victory(), '1'), 'End the raid at level 15? You keep 1324 gold.'],
  ['use health potion', () => battle(), 'Health Potion would gain you nothing'],
  ['use mana potion', () => battle({ wares: ['item ether'] }), 'Mana Potion would gain'],
  [
    'use wolf whistle',
    () => battle({ wares: ['item whistle'], summons: ['imp', 'imp', 'imp'] }),
    'Wolf Whistle would gain',
  ],
  ['cast rally', () => battle({ wares: ['spell rally'] }), 'Rally would gain'],
  ['cast blood pact', () => battle({ wares: ['spell pact'] }), 'Blood Pact would gain'],
  ['sacrifice bat', () => battle({ summons: ['bat'] }), "Bat's last gift would do nothing"],
  ['ask her along', () => encounter('hag'), 'You would pay for that'],
  ['hatch it', () => encounter('egg'), 'You would pay for that'],
  ['train slots', () => after(crowned(), 'upgrade'), 'the most slots already'],
])('asks a person about "%s", and a program not', (line, arrange, text) => {
  const { run } = arrange();
  const { turn } = run;
  const person = new Dialogue(run, { audience: 'terminal' });
  expect(person.send(line).question.text).toContain(text);
  expect(person.send('no').frame.turn).toBe(turn);
  person.send(line);
  expect(person.send('yes').frame.turn).toBe(turn + 1);
  expect(arrange().send(line).turn).toBe(turn + 1);
});

it.each([
  ['use health potion', () => battle({ change: hurt })],
  ['cast rally', () => battle({ wares: ['spell rally'], summons: ['imp'] })],
  ['cast firebolt', () => battle({ heroes: ['miner', 'golem'] })],
  ['summon imp', () => battle()],
  ['walk on', () => encounter('pedlar')],
  ['buy a bottle', () => encounter('pedlar')],
  ['play', () => encounter('dice')],
])('does not ask about "%s" when it wastes nothing', (line, arrange) => {
  const { question, frame } = new Dialogue(arrange().run, { audience: 'terminal' }).send(line);
  expect([question, frame.ok]).toEqual([undefined, true]);
});

it('says that a sale takes the upgrades too', () => {
  const play = lair((villain) => Object.assign(villain.owned, { 'gear whip': 3 }));
  expect(after(play, 'shop', 'sell whip').frame.text[0]).toContain('Its upgrades go with it');
});
