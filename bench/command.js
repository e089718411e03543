import { copyFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { formatCampaign } from '../dist/lib/formats/index.js';
import { FIGHTS, flagsOf, MIRA, roster, unlikeLists, yearsOfPlay } from './inputs.js';
import { besideBareNode, node, row, time } from './measure.js';

const BIN = resolve('dist/cli/main.cjs');

export function run() {
  const cwd = mkdtempSync(join(tmpdir(), 'rolltocast-bench-'));
  const file = (name) => join(cwd, name);
  function command(what, args, atMost, { before, runs } = {}) {
    const [ms, bare] = besideBareNode(() => {
      before?.();
      return node([BIN, ...args], { cwd }).ms;
    }, runs);
    row(what, `${time(ms)}; bare Node ${time(bare)}`, ms / bare, '× bare Node', atMost && { atMost });
    return ms;
  }

  const cast = ['cast', 'fireball', ...flagsOf(MIRA), '--damage', '10'];
  command('`cast`', cast, 3, { runs: 61 });
  command('`cast --rules d20`', [...cast, '--rules', 'd20'], 3, { runs: 41 });
  command('`cast --rules FILE`', [...cast, '--rules', resolve('examples/alien.yaml')]);
  command('`odds`, siege', ['odds', ...flagsOf(FIGHTS.siege)]);
  command('`table`, two rule sets', ['table', '--int', '16', '--versus', 'chainmail']);
  command('`dice 100d6 --odds`', ['dice', '100d6', '--odds']);
  const afresh = { before: () => rmSync(file('campaign.json'), { force: true }) };
  writeFileSync(file('roster.csv'), roster(1000));
  command('`import`, 1,000 rows', ['import', 'roster.csv'], 10, afresh);
  writeFileSync(file('roster.csv'), roster(1000, unlikeLists));
  command('`import`, 1,000 rows, no two spell lists alike', ['import', 'roster.csv'], 10, afresh);

  writeFileSync(file('memory.cjs'), "process.on('exit', () => console.error(process.resourceUsage().maxRSS))");
  const [small, large] = [10_000, 100_000].map((events) => {
    const years = yearsOfPlay(events);
    writeFileSync(file('years.json'), formatCampaign(years));
    const before = () => copyFileSync(file('years.json'), file('campaign.json'));
    const { size } = statSync(file('years.json'));
    const label = `${events.toLocaleString('en')} events (${(size / 1e6).toFixed(1)} MB)`;
    const target = events === 10_000 ? 4 : undefined;
    const hit = ['hit', 'Caster 3', '2'];
    const ms = command(`\`hit\`, ${label}`, hit, target, { before });
    command(`\`status\`, ${label}`, ['status'], target);
    if (target) {
      command(`\`attack\`, ${label}`, ['attack', 'Ogre', '--target', 'Caster 3'], target, { before });
      const back = years.history.findLastIndex(({ command }, i, all) => command.type === 'heal' && all.length - i > 5);
      const amend = ['amend', years.history[back].command.name, '7', '--step', String(back + 1)];
      command(`\`amend\`, ${years.history.length - back} steps back, ${label}`, amend, target, { before });
      command(`\`undo\`, ${label}`, ['undo'], undefined, { before });
      command(`\`log\`, ${label}`, ['log'], target, { runs: 5 });
      command('`print`, 30 casters', ['print'], undefined, { runs: 5 });
    }
    return { size, time: ms, memory: Number(node(['-r', file('memory.cjs'), BIN, ...hit], { cwd }).stderr) };
  });
  const atMost = Number((large.size / small.size).toFixed(1));
  for (const what of ['time', 'memory'])
    row(`\`hit\`: ${what}, for ${atMost}× the file`, '', large[what] / small[what], '×', { atMost });
  rmSync(cwd, { recursive: true });
}
