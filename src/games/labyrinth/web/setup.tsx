import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../../../core/base/problems.ts';
import type { AskedOptions } from '../../../core/sim/contract.ts';
import { newestEdition, tuningFor } from '../../../core/sim/editions.ts';
import { WrongOption } from '../../../core/sim/options.ts';
import { keysOf } from '../../../kit/lookup.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { PRESETS } from '../content/presets.ts';
import { game } from '../index.ts';
import { mostExtraPassages, options, SIDE } from '../rules/options.ts';
import type { Options } from '../rules/types.ts';

type Form = Record<keyof Options | 'seed', string>;

interface Props {
  readonly present: Options;
  /** Why those settings have just been refused. */
  readonly refusal?: string;
  /** It throws if a setting is wrong. */
  onBegin(asked: AskedOptions, seed: string | undefined): void;
  onClose(): void;
}

interface Fault {
  readonly field?: string;
  readonly message: string;
}

type Wanderers = Pick<Options, 'thieves' | 'shadows'>;

/** A Fair run has none, so those of the last Classic one wait here for the way back. */
let wanderers = wanderersIn(options({}));

function wanderersIn({ thieves, shadows }: Options): Wanderers {
  return { thieves, shadows };
}

export function noteWanderers(given: Options): void {
  if (given.mode === 'classic') wanderers = wanderersIn(given);
}

function formOf(given: Options): Form {
  const texts = Object.entries(given).map(([name, value]) => [name, String(value ?? '')]);
  return { ...Object.fromEntries(texts), seed: '' };
}

/** A preset leaves the choice of Fair mode as it is. */
function withPreset({ mode }: Form, asked: AskedOptions): Form {
  return { ...formOf(options(asked)), mode };
}

function isPreset(form: Form, asked: AskedOptions): boolean {
  const preset = { ...withPreset(form, asked), seed: form.seed };
  return keysOf(preset).every((name) => preset[name] === form[name]);
}

function fieldsOf(
  form: Form,
): readonly (readonly [name: keyof Form, label: string, range: string])[] {
  const most = mostExtraPassages(Number(form.rows), Number(form.cols), form.wrapping === 'true');
  // The dungeon to come takes the newest edition, whichever the present one has.
  const usual = options({ mode: form.mode });
  const { cavesToAPit } = tuningFor(game, newestEdition(game, usual), usual);
  const side = `${SIDE.least} to ${SIDE.most}`;
  return [
    ['rows', 'Rows', side],
    ['cols', 'Columns', side],
    [
      'interconnectivity',
      'Interconnectivity',
      most > 0 ? `0 to ${most} extra passages` : 'extra passages',
    ],
    ['treasure', 'Treasure', '1 to 100 percent'],
    ['otyughs', 'Otyughs', '1 or more'],
    ['pits', 'Pits', `blank: 1 in ${cavesToAPit} caves`],
    ['thieves', 'Thieves', '0 or more'],
    ['shadows', 'Shadows', '0 or more'],
    ['seed', 'Seed', 'blank: a surprise'],
  ];
}

export function Setup({ present, refusal, onBegin, onClose }: Props): VNode {
  const [form, setForm] = useState(() => {
    noteWanderers(present);
    return formOf({ ...present, ...wanderers });
  });
  const [fault, setFault] = useState<Fault | null>(refusal ? { message: refusal } : null);
  const formId = useId();
  const change = (fields: Partial<Form>): void => {
    setFault(null);
    setForm((earlier) => ({ ...earlier, ...fields }));
  };
  const begin = (event: Event): void => {
    event.preventDefault();
    const { seed, pits, ...asked } = form;
    try {
      const none = form.mode === 'fair' ? { thieves: 0, shadows: 0 } : {};
      onBegin({ ...asked, ...none, pits: pits.trim() || undefined }, seed || undefined);
      if (/^\d+ \d+$/.test(`${form.thieves} ${form.shadows}`))
        wanderers = { thieves: Number(form.thieves), shadows: Number(form.shadows) };
    } catch (error) {
      setFault({
        field: error instanceof WrongOption ? error.setting : undefined,
        message: messageOf(error),
      });
    }
  };
  return (
    <Dialog title="Dungeon settings" class="setup" onClose={onClose}>
      <div class="tabs">
        {PRESETS.map(({ name, options: asked }) => (
          <button
            type="button"
            class="button"
            key={name}
            aria-pressed={isPreset(form, asked)}
            onClick={() => change(withPreset(form, asked))}
          >
            {name}
          </button>
        ))}
      </div>
      <form id={formId} onSubmit={begin}>
        {fieldsOf(form)
          .filter(([name]) => form.mode !== 'fair' || (name !== 'thieves' && name !== 'shadows'))
          .map(([name, label, range]) => (
            <label key={name}>
              <span>
                {label} <small>{range}</small>
              </span>
              <input
                type="text"
                inputMode={name === 'seed' ? 'text' : 'numeric'}
                value={form[name]}
                aria-invalid={fault?.field === label.toLowerCase()}
                onInput={(event) => change({ [name]: event.currentTarget.value })}
              />
            </label>
          ))}
        <label>
          <span>
            Fair mode <small>never needs a guess</small>
          </span>
          <input
            type="checkbox"
            checked={form.mode === 'fair'}
            onChange={(event) => change({ mode: event.currentTarget.checked ? 'fair' : 'classic' })}
          />
        </label>
        <label>
          <span>
            Wrapping <small>passages cross the edges</small>
          </span>
          <input
            type="checkbox"
            checked={form.wrapping === 'true'}
            onChange={(event) => change({ wrapping: String(event.currentTarget.checked) })}
          />
        </label>
      </form>
      <div class="actions closer">
        {fault && (
          <p role="alert" data-outcome>
            {fault.message}
          </p>
        )}
        <button type="submit" form={formId} class="button main">
          Start this dungeon
        </button>
        <button type="button" class="button" onClick={onClose}>
          Back
        </button>
      </div>
    </Dialog>
  );
}
