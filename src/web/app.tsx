import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import type { Language } from '../language/translate.js';
import { applyLanguage, t } from './language.js';
import { SolveView } from './solve/view.js';
import { type FieldChoice, writeLink } from './state/link.js';
import { applyTheme, prefersDark, savedTheme, saveLanguage, saveTheme, type Theme } from './state/storage.js';
import { type Store, useStore } from './state/store.js';
import { Button, CopyButton } from './ui/controls.js';
import { Notice } from './ui/notices.js';

/** Keeps a fault in one view from taking the page down. */
function ErrorBoundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  if (!error) return children;
  return (
    <Notice tone="error" title={t`Something went wrong.`} detail={String(error)}>
      <Button icon="restart" label={t`Reload`} onClick={() => location.reload()} />
    </Notice>
  );
}

/** A component whose code is fetched when it is first shown. */
function onDemand<Props extends object>(load: () => Promise<FunctionComponent<Props>>): (props: Props) => VNode {
  let Loaded: FunctionComponent<Props> | undefined;
  return function OnDemand(props) {
    const [outcome, setOutcome] = useState<{ error?: unknown }>();
    useEffect(() => {
      const show = (component: FunctionComponent<Props>): void => {
        Loaded = component;
        setOutcome({});
      };
      load().then(show, error => setOutcome({ error }));
    }, []);
    if (outcome?.error) throw outcome.error;
    return Loaded ? <Loaded {...props} /> : <p class="loading" role="status">{t`Loading…`}</p>;
  };
}

const VIEWS = {
  solve: SolveView,
  lab: onDemand(() => import('./lab/view.js').then(module => module.LabView)),
  xor: onDemand(() => import('./xor/view.js').then(module => module.XorView)),
};

const titles = (): Record<FieldChoice<'view'>, string> => ({
  solve: t`Solve and play`,
  lab: t`Rule lab`,
  xor: t`XOR basis`,
});

function Tabs({ state, update }: Store): VNode {
  return (
    <nav aria-label={t`Views`}>
      {(Object.keys(VIEWS) as FieldChoice<'view'>[]).map(view => (
        <button key={view} type="button" aria-current={view === state.view && 'page'} onClick={() => update({ view })}>
          {titles()[view]}
        </button>
      ))}
    </nav>
  );
}

function useTheme(): [Theme, (theme: Theme) => void] {
  const [theme, setTheme] = useState(savedTheme);
  const show = (next: Theme): void => {
    applyTheme(next);
    setTheme(next);
  };
  useLayoutEffect(() => prefersDark().addEventListener('change', () => show(savedTheme())), []);
  const choose = (next: Theme): void => {
    saveTheme(next);
    show(next);
  };
  return [theme, choose];
}

export function App(initial: { language: Language }): VNode {
  const store = useStore();
  const { state } = store;
  const [language, setLanguage] = useState(initial.language);
  const [theme, setTheme] = useTheme();
  const english = language === 'en';
  const other: Language = english ? 'zh-CN' : 'en';
  const switchLanguage = async (): Promise<void> => {
    saveLanguage(other);
    setLanguage(await applyLanguage(other));
  };
  const title = titles()[state.view];
  useEffect(() => {
    document.title = `${title} · nimber`;
  }, [title]);
  const View = VIEWS[state.view];

  return (
    <>
      <header class="top">
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          nimber
        </h1>
        <Tabs {...store} />
        <div class="tools">
          <CopyButton
            quiet
            icon="link"
            label={t`Copy link`}
            text={() => new URL(writeLink(state), location.href).href}
          />
          <button type="button" class="button quiet" lang={other} onClick={switchLanguage}>
            {english ? '中文' : 'English'}
          </button>
          <Button
            quiet
            iconOnly
            icon={theme === 'dark' ? 'sun' : 'moon'}
            label={theme === 'dark' ? t`Light theme` : t`Dark theme`}
            onClick={() => setTheme(theme === 'dark' ? 'light' : 'dark')}
          />
        </div>
      </header>
      <main aria-label={title}>
        {store.unreadable && <Notice tone="warning" title={t`This link was made by a newer version of nimber.`} />}
        <ErrorBoundary key={`${state.view} ${store.visit}`}>
          <View {...store} />
        </ErrorBoundary>
      </main>
      <footer>
        <span>{t`Everything is computed in your browser. Nothing is sent anywhere.`}</span>
        <a href="licences.txt">{t`Licences`}</a>
      </footer>
    </>
  );
}
