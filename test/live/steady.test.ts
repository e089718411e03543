import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { isTapDropped, steadyScreen } from '../../src/web/live/steady.ts';

// The clock moves only when a test moves it.

beforeEach(() => {
  vi.useFakeTimers();
  isTapDropped.value = false;
  return () => void vi.useRealTimers().unstubAllGlobals();
});

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** A referee's screen with one button, which a test may move or relabel. */
function screen() {
  const button = {
    textContent: 'Next',
    y: 0,
    closest: () => button,
    matches: () => true,
    getAttribute: () => null,
    getBoundingClientRect: () => ({ x: 0, y: button.y }),
  };
  class Timed extends Event {
    timeStamp = Date.now();
    target = button;
  }
  const [page, closing] = [new EventTarget(), new AbortController()];
  onTestFinished(() => closing.abort());
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page))
    .stubGlobal('document', { hidden: false, querySelectorAll: () => [button] })
    .stubGlobal('Event', Timed);
  const steady = steadyScreen(closing.signal);
  /** Gives whether the event went through. */
  const fire = (type, detail = 1) =>
    page.dispatchEvent(Object.assign(new Timed(type, { cancelable: true }), { detail }));
  function playerActs(change = {}) {
    const step = vi.fn(() => Object.assign(button, change));
    steady().then(step);
    return step;
  }
  return { fire, playerActs, tap: () => fire('pointerdown') && fire('click') };
}

test("with no finger down, a player's step does not wait", async () => {
  const step = screen().playerActs();
  await pass(0);
  expect(step).toHaveBeenCalled();
});

test.each(['click', 'pointercancel'])("a player's step waits for the referee's finger, until a %s", async (end) => {
  const { fire, playerActs } = screen();
  fire('pointerdown');
  const step = playerActs({ y: 40 });
  await pass(900);
  expect(step).not.toHaveBeenCalled();
  expect(fire(end)).toBe(true);
  await pass(0);
  expect(step).toHaveBeenCalled();
  expect(isTapDropped.value).toBe(false);
});

test('a finger that stays down holds a step up for only a second', async () => {
  const { fire, playerActs } = screen();
  fire('pointerdown');
  const step = playerActs();
  await pass(999);
  expect(step).not.toHaveBeenCalled();
  await pass(1);
  expect(step).toHaveBeenCalled();
});

test.each([
  ['moved', { y: 40 }],
  ['relabelled', { textContent: 'End the fight' }],
])('a tap on a button that a player has just %s is dropped with a notice, and the next counts', async (_, change) => {
  const { playerActs, tap } = screen();
  playerActs(change);
  await pass(599);
  expect([tap(), isTapDropped.value]).toEqual([false, true]);
  expect(tap()).toBe(true);
  await pass(2500);
  expect(isTapDropped.value).toBe(false);
});

test.each([
  ['the button is as it was', {}, 0],
  ['there was time to see the change', { y: 40 }, 600],
])('a tap counts if %s', async (_, change, ms) => {
  const { playerActs, tap } = screen();
  playerActs(change);
  await pass(ms);
  expect(tap()).toBe(true);
});

test('a key is never dropped', async () => {
  const { fire, playerActs } = screen();
  playerActs({ y: 40 });
  await pass(0);
  fire('pointerdown');
  expect(fire('click', 0)).toBe(true);
});
