export { type ErrorCode, type Refusal, RolltocastError, type Where } from './base/errors.ts';
export type {
  CasterClass,
  Edition,
  Fate,
  Mode,
  Outcome,
  Reason,
  Resource,
  Source,
  Timing,
  Verdict,
} from './base/game.ts';
export { SAVE_NAMES, VERDICTS } from './base/game.ts';
export { wordRounds } from './base/time.ts';
export type { OneOrMore, Whole } from './base/values.ts';
export { type AmendInput, type AmendPreview, previewAmend } from './campaign/amend/amend.ts';
export { asTheyStand, type CorrectedStep } from './campaign/amend/as-they-stand.ts';
export { retold } from './campaign/amend/retold.ts';
export { type Correctable, correctable } from './campaign/amend/wrong-number.ts';
export { knownSpells } from './campaign/commands/belongings.ts';
export type { Party, Recruit } from './campaign/commands/party.ts';
export { type EncountersPreview, previewEncounters } from './campaign/commands/prepare.ts';
export { compareDays, type Day, type DayComparison, day } from './campaign/day/day.ts';
export type { DayInput } from './campaign/day/input.ts';
export { encounterNamed, waitingIn } from './campaign/encounters.ts';
export { eventsSince, newCampaign, redo, undo } from './campaign/history.ts';
export { hasMagic } from './campaign/magic.ts';
export { allNamed, casterNamed, isAnyone } from './campaign/names.ts';
export { type AnyCommand as Command, act, type Performed, perform } from './campaign/perform.ts';
export type { ActOptions } from './campaign/play-commands.ts';
export {
  type AgendaItem,
  type Aside,
  agenda,
  asides,
  type SpellToApply,
  spellsToApply,
  targetsFor,
} from './campaign/queries/agenda.ts';
export { casterInputs } from './campaign/queries/caster-inputs.ts';
export { type CasterOdds, type CasterOddsInput, casterOdds } from './campaign/queries/caster-odds.ts';
export type { CasterStatus, SpellStatus } from './campaign/queries/caster-status.ts';
export {
  applyChoices,
  attackChoices,
  attackersIn,
  firstQuestion,
  type Leavings,
  leavings,
  roomsOnOffer,
  spellsInHand,
} from './campaign/queries/choices.ts';
export type { CombatantStatus, ConditionStatus } from './campaign/queries/combatant-status.ts';
export { type ChoiceOdds, type Outlook, outlook, outlooks } from './campaign/queries/outlook.ts';
export type { Owed } from './campaign/queries/owed.ts';
export { owedAt } from './campaign/queries/owed.ts';
export { beforeLastRoll, type RiderDeath, riderDeaths, turnsThisRound } from './campaign/queries/recent.ts';
export {
  combatantWith,
  type Found,
  type OwnNumber,
  type SheetGuide,
  sheetAsText,
  sheetGuide,
} from './campaign/queries/sheet-guide.ts';
export { type Choice, spellChoices } from './campaign/queries/spell-choices.ts';
export { type MemoryPlan, memoryPlan, spellsToGain } from './campaign/queries/spells-to-choose.ts';
export {
  type EncounterStatus,
  type RunningStatus,
  rulesOf,
  type Status,
  status,
  waitingFoes,
} from './campaign/queries/status.ts';
export { turningOdds, type Worth, worthOfApplying } from './campaign/queries/worth.ts';
export type { SheetInput } from './campaign/sheet.ts';
export type { Campaign, CampaignEvent, Caster, Combatant, Declared, Step, Table } from './campaign/state.ts';
export type { Attack, Rider, Routine } from './combat/attack-schema.ts';
export type { Sheet } from './combat/sheet-schema.ts';
export { CONDITION_NAMES, type ConditionName } from './conditions/named.ts';
export type { Condition, Parts } from './conditions/schema.ts';
export { ELEMENTS } from './conditions/schema.ts';
export { partsWords } from './conditions/words.ts';
export { type DiceOdds, diceOdds } from './dice/chances.ts';
export { type Distribution, distribution } from './dice/distribution.ts';
export { type Fraction, probability } from './dice/fraction.ts';
export { type Roll, roll } from './dice/roll.ts';
export { type Dice, seededDice } from './dice/sources.ts';
export { type Advice, advise } from './odds/advice.ts';
export type { Axis, AxisInput, AxisName } from './odds/axes.ts';
export { type Grid, type GridInput, type Measure, oddsGrid } from './odds/grid.ts';
export type { AttackInput } from './odds/hits.ts';
export type { Initiative } from './odds/model.ts';
export { attackDamage, type OddsInput, odds } from './odds/of-input.ts';
export type { Ending } from './odds/progress.ts';
export type { Odds } from './odds/tally.ts';
export type { PlayerCommand } from './players/command-schema.ts';
export { type Allowed, actAsPlayer, checkPlayerCommand } from './players/commands.ts';
export { partysLog, playerLog } from './players/log.ts';
export { markRealDice, playerQuestion } from './players/questions.ts';
export type { PlayerQuestion, PlayerView, Seat, ViewOptions } from './players/shape.ts';
export { playableIn } from './players/sight.ts';
export { playerView } from './players/view.ts';
export { formatRoutines } from './readers/attack/format.ts';
export type { AttackListing } from './readers/attacks.ts';
export { RIDER_RESULTS, type RiderChange, ridersIn, withRider } from './readers/riders.ts';
export type { SpellCopies, SpellListing } from './readers/spell-list/list.ts';
export { readSpellList } from './readers/spell-list/list.ts';
export { refuseOneLevel, spellsIn } from './readers/spell-list/words.ts';
export { memberName } from './readers/stat-line/heading.ts';
export type { CheckKind } from './rules/checks/check.ts';
export { defineRules } from './rules/define.ts';
export { optionsInUse } from './rules/in-use.ts';
export type { Options } from './rules/options.ts';
export type { RuleData, RuleFile } from './rules/read/data.ts';
export type { RuleSet, Rules } from './rules/rule-set.ts';
export { RULE_SET_NAMES, readRules } from './rules/rule-set.ts';
export type { BonusName, RankName } from './rules/shipped/built-in.ts';
export { RULE_SET_GROUPS } from './rules/shipped/groups.ts';
export type { SpellName } from './spells/spell-name.ts';
export { type Asking, interview, STEP_BACK } from './turn/asking/interview.ts';
export type { Purpose } from './turn/asking/purposes.ts';
export { type Ask, type Question, readAnswer } from './turn/asking/questions.ts';
export { totalsOf } from './turn/asking/totals.ts';
export { type CastInput, type CastOptions, cast, type InterruptResult, interrupt } from './turn/cast.ts';
export type { CasterInput, SpellInput } from './turn/casting.ts';
export type { Effect } from './turn/effect-schema.ts';
export type {
  Answer,
  Band,
  CheckResult,
  Ruling,
  Term,
  Thresholds,
  TurnResult,
  TurnStep,
  Unused,
} from './turn/result.ts';
export { type SpellFacts, type SpellSearch, spells } from './turn/spell-search.ts';
export { type Account, bandsLine, explain, REASON_WORDS, sumLines, type Working } from './wording/account.ts';
export { declaredWords, eventLine, fromWords, owedLine, stepLine } from './wording/campaign.ts';
export type { Panel } from './wording/chances.ts';
export {
  castingOddsLine,
  DANGER_MODEL,
  dangerLine,
  endingWords,
  fightModel,
  measureWords,
  oddsAndRisks,
  oddsLine,
  panelsOf,
  percent,
} from './wording/chances.ts';
export type { Chart } from './wording/chart.ts';
export { chartsOf, formulaLines } from './wording/charts.ts';
export { leftOutOfSpells, notCountedLine, worthWords } from './wording/combat.ts';
export { armourEcho, attacksEcho, commandEcho, damageEcho } from './wording/damage.ts';
export { type DayWords, dayWords } from './wording/day.ts';
export { type Difference, differenceLine, differences } from './wording/differences.ts';
export { initiativeWords, landingWords, runningWords, timeWords } from './wording/fight.ts';
export { howATurnGoes, type TurnStage, workedExample } from './wording/how-a-turn-goes.ts';
export { importLines } from './wording/import.ts';
export {
  fightNumbers,
  hpNowLines,
  type LogEntry,
  type LogLine,
  logEntries,
  logSections,
  previewLines,
} from './wording/log.ts';
export { namesWords } from './wording/names.ts';
export { type Headline, headlineOf } from './wording/news.ts';
export { optionMeaning } from './wording/options.ts';
export { outcomeWords, type Tone } from './wording/outcomes.ts';
export { questionTitle } from './wording/question.ts';
export { conditionsOf, reservesOf, routineWords, sheetLine } from './wording/sheet.ts';
export { spellFactsLine } from './wording/spell-facts.ts';
export {
  amongGroup,
  armourWords,
  beforeConditions,
  briefly,
  conditionLine,
  leavingsWords,
  momentWords,
  statesOf,
} from './wording/standing.ts';
