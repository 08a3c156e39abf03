import { render } from 'preact';
import { App } from './app.js';
import { applyLanguage, mendBrowserLanguage } from './language.js';
import { applyTheme, savedLanguage, savedTheme } from './state/preferences.js';
import { Workspace } from './state/workspace.js';

mendBrowserLanguage();
applyTheme(savedTheme());
const [language, workspace] = await Promise.all([applyLanguage(savedLanguage()), Workspace.open()]);
render(<App language={language} workspace={workspace} />, document.body);
