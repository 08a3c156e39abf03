import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../language.js';
import { Icon, type IconName } from './icon.js';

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

/** The clipboard API is missing on a host without HTTPS, where the old command still works. */
async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill, { once: true });
  if (!document.execCommand('copy')) throw new Error('the browser refused to copy');
}

export function CopyButton({ text, ...button }: Omit<ButtonProps, 'onClick'> & { text(): string }): VNode {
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
  readonly size?: 'short' | 'large';
  onChange(value: string): void;
}

export function TextField({ label, invalid, size, onChange, ...input }: TextProps): VNode {
  return (
    <label class={`field ${size ?? ''}`}>
      <span>{label}</span>
      <input {...VERBATIM} {...input} aria-invalid={invalid} onInput={event => onChange(event.currentTarget.value)} />
    </label>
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
