import { messageOf } from '../../base/errors.ts';
import { Dismissed, dialogsOpened, tell } from '../parts/dialog.tsx';
import { route } from './route.ts';

/** For a button: whatever goes wrong is shown. */
export function attempt(work: () => unknown): void {
  Promise.resolve()
    .then(work)
    .catch((error) => (error instanceof Dismissed ? undefined : tell('That cannot be done', messageOf(error))));
}

let wanted = 0;

/** Opens a dialog whose code may be slow to come. By then another tap may have asked for one, or left the screen. */
export function openWhenLoaded<Code>(loading: Promise<Code>, show: (code: Code) => unknown): void {
  const [ticket, opened, screen] = [++wanted, dialogsOpened(), route.peek()];
  const isStillWanted = () => ticket === wanted && opened === dialogsOpened() && screen === route.peek();
  attempt(() => loading.then((code) => isStillWanted() && show(code)));
}
