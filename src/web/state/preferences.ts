import { effect, signal } from '@preact/signals';

/** A small setting of this browser. Where storage is barred, it lasts for the visit. */
function preference(name: string, usual: string) {
  const key = `rolltocast.${name}`;
  const held = signal(usual);
  try {
    held.value = localStorage.getItem(key) ?? usual;
  } catch {}
  return {
    get value() {
      return held.value;
    },
    set(value: string) {
      held.value = value;
      try {
        localStorage.setItem(key, value);
      } catch {}
    },
  };
}

export const theme = preference('theme', 'auto');
export const diceMode = preference('dice', 'auto');
export const lastCampaign = preference('campaign', 'first');
export const ruleDraft = preference('rule-draft', '');

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
