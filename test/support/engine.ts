import { readFileSync } from 'node:fs';
import { defineRules, RolltocastError } from '../../src/index.ts';

export const MIRA = { level: 5, int: 16, con: 14, hp: 16, rank: 'incantation' };

export const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

export const casesIn = (name) =>
  read(`test/cases/${name}.jsonl`)
    .trim()
    .split('\n')
    .map((line, index) => ({ line: index + 1, ...JSON.parse(line) }));

/** A case's flags as the library takes them. */
export function inputOf({ options, rules, ...flags }) {
  const camel = Object.entries(flags).map(([key, value]) => [key.replace(/-(.)/g, (_, c) => c.toUpperCase()), value]);
  return { ...Object.fromEntries(camel), rules: options ? defineRules({ extends: rules, options }) : rules };
}

export const withOptions = (options) => defineRules({ options });

/** Dice that show these faces, and fail the test if asked for more. */
export const showing =
  (...faces) =>
  (sides) => {
    if (faces.length === 0) throw new Error(`An unexpected d${sides} was rolled.`);
    return faces.shift();
  };

/** The error that `act` must throw. */
export function refusal(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof RolltocastError) return error;
    throw error;
  }
  throw new Error('Nothing was refused.');
}
