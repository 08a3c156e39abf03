// Icons, buttons, fields and cards.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../language.js';

/** SVG paths, in a box of 20 × 20. */
const ICON_PATHS = {
  alert: 'M10 3 2 17h16zM10 8.5v4M10 14.8v.1',
  check: 'M4 10.5l4 4 8-9',
  close: 'M5 5l10 10M15 5 5 15',
  copy: 'M7 7h10v10H7zM13 4V3H3v10h1',
  cut: 'M7 12.5 15 3M13 12.5 5 3M5.5 12a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM14.5 12a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  down: 'M5 7.5l5 5 5-5',
  download: 'M10 3v10M6 9l4 4 4-4M4 17h12',
  edit: 'M3 17l1-4L14 3l3 3L7 16zM12 5l3 3',
  first: 'M15 5l-5 5 5 5M6 5v10',
  fit: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4',
  hint: 'M7.5 14c0-2-2.5-3-2.5-6.5a5 5 0 0 1 10 0c0 3.5-2.5 4.5-2.5 6.5zM8 17h4',
  info: 'M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM10 9.5v4M10 6.5v.1',
  last: 'M5 5l5 5-5 5M14 5v10',
  left: 'M12.5 5l-5 5 5 5',
  link: 'M8 12l4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1',
  minus: 'M4 10h12',
  moon: 'M17 11.5A7.2 7.2 0 1 1 8.5 3a5.8 5.8 0 0 0 8.5 8.5z',
  open: 'M10 13V3M6 7l4-4 4 4M4 17h12',
  play: 'M6 4l10 6-10 6z',
  plus: 'M4 10h12M10 4v12',
  restart: 'M16.5 10A6.5 6.5 0 1 1 14.3 5.1L16.5 7M16.5 3v4h-4',
  right: 'M7.5 5l5 5-5 5',
  stop: 'M5 5h10v10H5z',
  sun: 'M10 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM10 2v2M10 16v2M2 10h2M16 10h2M4.3 4.3l1.4 1.4M14.3 14.3l1.4 1.4M4.3 15.7l1.4-1.4M14.3 5.7l1.4-1.4',
  up: 'M5 12.5l5-5 5 5',
  undo: 'M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9',
};

type IconName = keyof typeof ICON_PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={ICON_PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  readonly iconOnly?: boolean;
  readonly primary?: boolean;
  readonly quiet?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  onClick(): void;
}

/** A disabled button stays focusable, so that the keyboard keeps its place when a click disables it. */
export function Button({ label, icon, iconOnly, primary, quiet, disabled, pressed, onClick }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={classes('button', { primary, quiet, square: iconOnly })}
      title={iconOnly ? label : undefined}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      <span class={iconOnly ? 'unseen' : 'label'}>{label}</span>
    </button>
  );
}

export function classes(always: string, flags: Readonly<Record<string, unknown>>): string {
  return [always, ...Object.keys(flags).filter(name => flags[name])].join(' ');
}

const COPIED_MS = 1600;

/** The clipboard API is missing on a host without HTTPS, where `execCommand` still works. */
async function copy(text: string | undefined): Promise<void> {
  if (text === undefined) throw new Error('there is nothing to copy');
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill, { once: true });
  if (!document.execCommand('copy')) throw new Error('the browser refused to copy');
}

/** Where `text` gives nothing, the button says that it could not copy. */
export function CopyButton({ text, ...button }: Omit<ButtonProps, 'onClick'> & { text(): string | undefined }): VNode {
  const [outcome, setOutcome] = useState<Pick<ButtonProps, 'label' | 'icon'>>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const onClick = (): Promise<void> =>
    copy(text()).then(
      () => setOutcome({ icon: 'check', label: t`Copied` }),
      () => setOutcome({ icon: 'alert', label: t`Could not copy` }),
    );
  return (
    <span aria-live="polite">
      <Button icon="copy" {...button} {...outcome} onClick={onClick} />
    </span>
  );
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: Readonly<Record<Value, string>>;
  onChange(value: Value): void;
}

export function Select<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={event => onChange(event.currentTarget.value as Value)}>
        {Object.entries<string>(options).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Segments<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  return (
    <fieldset class="segments" aria-label={label}>
      {Object.entries<string>(options).map(([key, text]) => (
        <button key={key} type="button" aria-pressed={key === value} onClick={() => onChange(key as Value)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

/** Keeps a phone from correcting what is typed. */
export const VERBATIM = { spellcheck: false, autocapitalize: 'off', autocomplete: 'off' } as const;

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly invalid?: boolean;
  /** What is wrong with the value, which is said below it. */
  readonly fault?: string;
  readonly size?: 'short' | 'large';
  onChange(value: string): void;
}

export function TextField({ label, invalid, fault, size, onChange, ...input }: TextProps): VNode {
  return (
    <>
      <label class={`field ${size ?? ''}`}>
        <span>{label}</span>
        <input
          {...VERBATIM}
          {...input}
          aria-invalid={invalid || fault !== undefined}
          onInput={event => onChange(event.currentTarget.value)}
        />
      </label>
      {fault !== undefined && (
        <p class="fault" role="alert">
          {t`${label}: ${fault}`}
        </p>
      )}
    </>
  );
}

export function TextArea({
  label,
  invalid,
  onChange,
  ...input
}: Omit<TextProps, 'fault' | 'size'> & { rows: number }): VNode {
  return (
    <label class="field large">
      <span>{label}</span>
      <textarea
        {...VERBATIM}
        {...input}
        aria-invalid={invalid}
        onInput={event => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

type Fact = readonly [name: string, value: ComponentChildren];

/** Names with their values. One that is false is left out. */
export function Facts({ facts }: { facts: readonly (Fact | false | undefined)[] }): VNode {
  return (
    <dl class="facts">
      {facts.map(
        fact =>
          fact && (
            <div key={fact[0]}>
              <dt>{fact[0]}</dt>
              <dd>{fact[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Card(props: {
  title: string;
  name: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class={`card ${props.name}`} aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        {props.tools && <div class="tools">{props.tools}</div>}
      </header>
      {props.children}
    </section>
  );
}
