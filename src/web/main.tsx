import { render } from 'preact';
import { App } from './app.tsx';
import { start } from './state/campaign.ts';
import './styles/base.css';
import './styles/controls.css';
import './styles/table.css';
import './styles/charts.css';

await start();
render(<App />, document.getElementById('app') as HTMLElement);

// Over plain HTTP there is no service worker, and the page works without one.
navigator.serviceWorker?.register('./sw.js').catch(() => {});
