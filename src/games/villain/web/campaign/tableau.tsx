import type { ComponentChildren, VNode } from 'preact';
import { useFocusWithin } from '../../../../ui/use-focus.ts';
import { useMore } from '../../../../ui/use-more.ts';
import { Backdrop, Figure } from './pictures.tsx';
import type { SceneProps } from './props.ts';
import { isTurned } from './stage.tsx';

interface Props extends Pick<SceneProps, 'view' | 'table' | 'number'> {
  readonly title: string;
  readonly class: string;
  readonly backdrop?: string;
  /** Whom or what the villain has come upon. */
  readonly figure?: string;
  readonly children: ComponentChildren;
  /** Stays in sight under whatever scrolls. */
  readonly footer?: ComponentChildren;
}

/** Every screen between battles: the company before a backdrop, and what there is to choose. */
export function Tableau({
  view,
  table,
  number,
  title,
  figure,
  children,
  footer,
  ...looks
}: Props): VNode {
  const panel = useFocusWithin<HTMLDivElement>(String(number));
  const matter = useMore<HTMLElement>();
  return (
    <div class={`tableau ${looks.class}`}>
      <div class="vista">
        <Backdrop id={looks.backdrop ?? view.area} />
        <div class="company">
          {[view.self, ...view.party].map((each) => (
            <Figure key={each.uid} id={each.figure} isTurned={isTurned(each, table)} />
          ))}
        </div>
        {figure && (
          <div class="met">
            <Figure id={figure} />
          </div>
        )}
      </div>
      <div class="panel" ref={panel} data-given={`${view.depth} ${view.screen}`}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus. */}
        <section class="matter reading" ref={matter} tabIndex={0} aria-label={title}>
          <h2>{title}</h2>
          {children}
        </section>
        {footer && (
          <div class="actions" data-controls>
            {footer}
          </div>
        )}
      </div>
    </div>
  );
}
