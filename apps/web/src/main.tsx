import './shell/theme.css';
import './shell/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followAddressBar } from './address/visit';
import { App } from './shell/App';
import { LoadFailure } from './shell/LoadFailure';

const root = document.getElementById('root');
if (!root) throw new Error('the page has no #root');
// React would leave a blank page after an error in drawing it.
const page = createRoot(root, {
  onUncaughtError: (error) => {
    reportError(error);
    showFailure(error);
  },
});

function showFailure(error: unknown): void {
  page.render(<LoadFailure error={error} />);
}

followAddressBar().then(
  (first) =>
    page.render(
      <StrictMode>
        <App first={first} />
      </StrictMode>,
    ),
  showFailure,
);
