import { render } from 'preact';
import { App } from './app.js';
import { applyLanguage } from './language.js';
import { applyTheme, savedLanguage, savedTheme } from './state/storage.js';

applyTheme(savedTheme());
render(<App language={await applyLanguage(savedLanguage())} />, document.body);
