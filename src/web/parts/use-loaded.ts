import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../base/errors.ts';

/** The result of `load`, run again when `keys` change. The last result stays until the next is ready. */
export function useLoaded<T>(load: () => Promise<T>, keys: readonly unknown[]): { value?: T; error?: string } {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, keys);
  return state;
}
