// From the bottom up. A folder may import only from those on the lines above its own.
const LAYERS = [
  'base',
  'dice',
  'conditions',
  'spells',
  'rules',
  'turn',
  'combat',
  'readers',
  'odds',
  'campaign',
  'wording',
  'players',
  'formats',
  'relay',
  'cli|web',
];

// The command reaches the engine as any program would, but for these.
const OPEN_TO_THE_CLI = [
  '(formats/)?index',
  // Errors, text and numbers: nothing of the game.
  'base/',
  'relay/',
  // A file is opened and saved without parsing its history.
  'formats/(campaign-layout|campaign-file|limits|text)',
  // `act` is these and the checker of rule files, which most commands need not load.
  'campaign/(play-commands|apply-command|amend/amend)',
];

// So do the page's screens for a fight. Its forms for rule files and its store work on inner shapes, which a bot has no use for.
const OPEN_TO_THE_TABLE = [
  '(formats/)?index',
  'base/',
  'relay/',
  // The parts of `act`, each loaded when it is first needed.
  'campaign/(play-commands|apply-command|commands/party|amend/amend)',
  // What the form of a casting is filled from, and whether a stored value has changed.
  'campaign/(scores|history)',
];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      rule(
        'imports-point-down',
        { path: `^src/${layer}/` },
        { path: `^src/(${LAYERS.slice(index + 1).join('|')}|index)` },
      ),
    ),
    rule('front-ends-stay-apart', { path: '^src/(cli|web)/' }, { path: '^src/(cli|web)/', pathNot: '^src/$1/' }),
    rule(
      'the-cli-uses-the-library',
      { path: '^src/cli/' },
      { path: '^src/', pathNot: `^src/(cli/|${OPEN_TO_THE_CLI.join('|')})` },
    ),
    rule(
      'the-table-uses-the-library',
      { path: '^src/web/(table|live)/' },
      { path: '^src/', pathNot: `^src/(web/|${OPEN_TO_THE_TABLE.join('|')})`, dynamic: false },
    ),
    rule('the-relay-knows-no-rules', { path: '^src/relay/' }, { path: '^src/', pathNot: '^src/relay/' }),
    rule('only-the-cli-uses-node', { pathNot: '^src/(cli/|relay/relay)' }, { dependencyTypes: ['core'] }),
    rule('the-library-needs-no-dev-dependency', { pathNot: '^src/(cli|web|relay)/' }, { dependencyTypes: ['npm-dev'] }),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import'] } }),
    rule('nothing-unresolved', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
