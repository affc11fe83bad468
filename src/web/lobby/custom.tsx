import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { loadMode, MODES, type Mode } from '../../catalog.ts';
import { fieldsOf } from '../../core/records/challenge.ts';
import { lockOn } from '../../core/records/locks.ts';
import type { Choice, Lock } from '../../core/sim/contract.ts';
import { counted } from '../../kit/prose.ts';
import { shutIn } from '../../progress/locks.ts';
import { addressOf } from '../../ui/address.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { Unloaded, useModePicker } from './picker.tsx';

const CUSTOM = MODES.filter(({ mode }) => mode);

type Chosen = Readonly<Record<string, string | number | undefined>>;

/** So that Back from a run finds the form as it was left. */
const lastChosen = new Map<Mode, Chosen>();

interface ChoiceProps {
  readonly choice: Choice;
  readonly value: Chosen[string];
  readonly shut: readonly Lock[];
  readonly onPick: (chosen: Chosen) => void;
}

function ChoiceField({
  choice: { setting, label, values },
  value: held,
  shut,
  onPick,
}: ChoiceProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={held}
        onChange={({ currentTarget }) =>
          onPick({ [setting]: values[currentTarget.selectedIndex]?.value })
        }
      >
        {values.map(({ value, name }) => (
          <option key={value} value={value}>
            {name}
            {lockOn(shut, { [setting]: value }) && ' (locked)'}
          </option>
        ))}
      </select>
    </label>
  );
}

function Form({
  mode,
  profile,
}: Pick<PageProps, 'profile'> & { readonly mode: Mode }): VNode | null {
  const [chosen, setChosen] = useState(lastChosen.get(mode) ?? {});
  const choose = (more: Chosen): void => {
    lastChosen.set(mode, { ...chosen, ...more });
    setChosen({ ...chosen, ...more });
  };
  const ids = String(chosen.twists ?? '')
    .split(',')
    .filter(Boolean);
  const { value, failure } = useLater(
    useCallback(
      () => Promise.all([loadMode(mode), shutIn(profile.store, mode.manifest)]),
      [mode, profile],
    ),
  );
  const [game, shut = []] = value ?? [];
  if (!game?.custom) return failure ? <Unloaded /> : null;
  const { choices, twists } = game.custom;
  const firsts = Object.fromEntries(
    choices.map(({ setting, values }) => [setting, values[0]?.value]),
  );
  const options = game.options({ ...firsts, ...chosen, mode: mode.mode });
  const lock = lockOn(shut, options);
  const toggle = (id: string): void =>
    choose({ twists: String(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]) });
  return (
    <>
      <div class="fields">
        {choices.map((choice) => (
          <ChoiceField
            key={choice.setting}
            choice={choice}
            value={chosen[choice.setting] ?? firsts[choice.setting]}
            shut={shut}
            onPick={choose}
          />
        ))}
      </div>
      <fieldset class="panels twists">
        <legend>Choose any twists. Each mix has a score table of its own.</legend>
        {twists.map(({ id, name, text }) => (
          <label key={id} class="panel">
            <input type="checkbox" checked={ids.includes(id)} onChange={() => toggle(id)} />
            <span>
              <b>{name}</b> {text}
            </span>
          </label>
        ))}
      </fieldset>
      <div class="actions closer">
        {lock ? (
          <p class="report" role="alert">
            {lock.name} is locked. {lock.how}
          </p>
        ) : (
          <a class="button main" href={addressOf(game.id, fieldsOf(options))}>
            Begin{ids.length > 0 && ` with ${counted(ids.length, 'twist')}`}
          </a>
        )}
      </div>
    </>
  );
}

export function CustomRun({ profile, request }: PageProps): VNode {
  const [mode, picker] = useModePicker('custom', CUSTOM, request);
  return (
    <>
      {picker}
      <Form key={CUSTOM.indexOf(mode)} mode={mode} profile={profile} />
    </>
  );
}
