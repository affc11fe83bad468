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

interface ChoiceProps {
  readonly choice: Choice;
  readonly shut: readonly Lock[];
  readonly onPick: (chosen: Chosen) => void;
}

function ChoiceField({ choice: { setting, label, values }, shut, onPick }: ChoiceProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select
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
  const [chosen, choose] = useState<Chosen>({});
  const [ids, setIds] = useState<readonly string[]>([]);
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
  const options = game.options({ ...firsts, ...chosen, mode: mode.mode, twists: ids.join() });
  const lock = lockOn(shut, options);
  const toggle = (id: string): void =>
    setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
  return (
    <>
      <div class="fields">
        {choices.map((choice) => (
          <ChoiceField
            key={choice.setting}
            choice={choice}
            shut={shut}
            onPick={(one) => choose({ ...chosen, ...one })}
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
