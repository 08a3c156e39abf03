import { render } from 'preact';
import { App } from './app.js';
import { applyLanguage, applyTheme, savedLanguage, savedTheme } from './state/storage.js';

applyTheme(savedTheme());
render(<App language={await applyLanguage(savedLanguage())} />, document.body);
