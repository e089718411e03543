import { signal } from '@preact/signals';

const desktop = matchMedia('(min-width: 52rem)');

/** For what a wide screen has room to show at once. */
export const isWide = signal(desktop.matches);
desktop.addEventListener('change', () => {
  isWide.value = desktop.matches;
});
