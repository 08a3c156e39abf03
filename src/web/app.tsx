import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import type { Language } from '../language/translate.js';
import { applyLanguage, t } from './language.js';
import { SolveView } from './solve/view.js';
import { VIEWS, type View } from './state/link.js';
import { applyTheme, prefersDark, savedTheme, saveLanguage, saveTheme, type Theme } from './state/preferences.js';
import type { Store } from './state/store.js';
import type { Workspace } from './state/workspace.js';
import { Button } from './ui/controls.js';
import { useStateFor } from './ui/hooks.js';
import { AddressNotice, EarlierWorkMenu, LinkButton, ReplacedNotice } from './ui/keeping.js';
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

const COMPONENTS: Readonly<Record<View, FunctionComponent<{ store: Store }>>> = {
  solve: SolveView,
  lab: onDemand(() => import('./lab/view.js').then(module => module.LabView)),
  xor: onDemand(() => import('./xor/view.js').then(module => module.XorView)),
  walks: onDemand(() => import('./walks/view.js').then(module => module.WalksView)),
  learn: onDemand(() => import('./learn/view.js').then(module => module.LearnView)),
};

const titles = (): Record<View, string> => ({
  solve: t`Solve and play`,
  lab: t`Rule lab`,
  xor: t`XOR basis`,
  walks: t`XOR walks`,
  learn: t`Learn`,
});

function Tabs({ state, replace }: Store): VNode {
  return (
    <nav aria-label={t`Views`}>
      {VIEWS.map(view => (
        <button key={view} type="button" aria-current={view === state.view && 'page'} onClick={() => replace({ view })}>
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

export function App({ workspace, ...initial }: { workspace: Workspace; language: Language }): VNode {
  const [, redraw] = useState({});
  workspace.onChange = () => redraw({});
  const { store } = workspace;
  const { state } = store;
  const [isTooLong, setTooLong] = useStateFor(state, false);
  const problem = workspace.problem ?? (isTooLong && 'long');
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
  const Shown = COMPONENTS[state.view];

  return (
    <>
      <header class="top">
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          nimber
        </h1>
        <Tabs {...store} />
        <div class="tools">
          <LinkButton work={store} onTooLong={() => setTooLong(true)} />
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
        {problem && <AddressNotice problem={problem} />}
        <ErrorBoundary key={`${state.view} ${workspace.visit}`}>
          <Shown store={store} />
        </ErrorBoundary>
        <EarlierWorkMenu workspace={workspace} view={state.view} />
        <ReplacedNotice workspace={workspace} />
      </main>
      <footer>
        <span>{t`Everything is computed in your browser. Nothing is sent anywhere.`}</span>
        <a href="licences.txt">{t`Licences`}</a>
      </footer>
    </>
  );
}
