import './shell/theme.css';
import './shell/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followAddressBar, LOAD_FAULT } from './address/useAddress';
import { App } from './shell/App';

const root = document.getElementById('root');
if (!root) throw new Error('the page has no #root');
const page = createRoot(root);
followAddressBar().then(
  (first) =>
    page.render(
      <StrictMode>
        <App first={first} />
      </StrictMode>,
    ),
  () =>
    page.render(
      <p role="alert" className="alert">
        {LOAD_FAULT}
      </p>,
    ),
);
