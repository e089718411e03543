import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Campaign, type PlayerView, playerView, type Question } from '../../index.ts';
import { COMMAND_MS } from '../../relay/limits.ts';
import { HEARD, HOSTING, type Hosting, PRESENT } from '../../relay/protocol.ts';
import type { Sharing } from '../state/players.ts';
import type { Admission } from './admission.ts';
import type { Errand, Game } from './game.ts';
import { changeHosted, type Hosted, resumed } from './hosted.ts';
import { newKey } from './invitation.ts';
import { type Line, openLine } from './line.ts';
import { Plays } from './plays.ts';
import { Questions } from './questions.ts';
import { Seating } from './seating.ts';
import { teller } from './teller.ts';

const RECEIPTS_SENT = 4;

/** The referee's end of a table. */
export interface Host {
  readonly hosted: Signal<Hosted>;
  readonly line: Line;
  /** Nothing, until a relay has been reached. */
  readonly hosting: ReadonlySignal<Hosting | undefined>;
  /** Another tab has taken the table, and this host has closed. */
  readonly isReplaced: ReadonlySignal<boolean>;
  readonly seating: Seating;
  /** The most pressing first. */
  readonly errands: ReadonlySignal<readonly Errand[]>;
  /** Lets players answer the questions of the referee's own command that are theirs. */
  share(command: { readonly type: string }): Sharing;
  /** Ends every link so far. Those with a seat keep it. */
  endInvitations(): void;
  /** Ends every seat and invitation, and closes. */
  end(): Promise<void>;
  close(): void;
}

/** `site` is where the page came from, which is the relay unless the table names another. */
export function hostTable(site: string, kept: Hosted, game: Game): Host {
  const hosted = resumed(kept);
  const line = openLine(kept.relay ?? site, { role: 'referee', key: kept.key });
  const { socket } = line;
  const hosting = signal<Hosting>();
  const isReplaced = signal(false);
  const seating = new Seating(hosted, game.campaign);
  const questions = new Questions(hosted, seating, game);
  const plays = new Plays(hosted, seating, questions, game);
  /** A receipt or a question is told with the whole view, whose chances are slow to work out again. */
  const views = new WeakMap<Campaign, Map<string, PlayerView>>();
  let isClosed = false;

  function viewFor(names: string[]): PlayerView {
    const [campaign, options] = [game.campaign.value, { names, foeOdds: hosted.value.foeOdds }];
    const known = views.get(campaign) ?? new Map<string, PlayerView>();
    const view = known.get(JSON.stringify(options)) ?? playerView(campaign, options);
    views.set(campaign, known.set(JSON.stringify(options), view));
    return view;
  }

  function admissionOf(id: string): Admission {
    const why = seating.leaving.get(id);
    if (why || !seating.isWelcome(id))
      return { state: 'ended', why: why ?? 'This invitation has ended. Ask the referee for a new one.' };
    const seat = seating.seat(id);
    if (!seat) return { state: 'invited', ...seating.door(id) };
    const names = seating.namesOf(seat.characters);
    const receipts = seat.receipts.slice(-RECEIPTS_SENT);
    return {
      state: 'seated',
      ...seating.door(id),
      names,
      view: viewFor(names),
      asked: questions.askedOf(id),
      receipts,
    };
  }

  // The relay may be anyone's, so what it sends is checked too.
  socket.on('hosting', (sent) => {
    if (v.is(HOSTING, sent)) hosting.value = sent;
  });
  socket.on('present', (sent) => {
    if (v.is(PRESENT, sent)) seating.callRoll(sent);
  });
  socket.on('disconnect', () => seating.callRoll([]));
  socket.on('replaced', () => {
    isReplaced.value = true;
    close();
  });
  socket.on('heard', async (...sent) => {
    const read = v.safeParse(HEARD, sent);
    if (!read.success || !seating.isWelcome(read.output[0])) return;
    const [seat, request, at] = read.output;
    // A page that was asleep wakes to old messages, and only the relay's clock can tell how old.
    const now = await line.time(COMMAND_MS);
    await game.steady();
    if (typeof now !== 'number' || isClosed) return;
    if (request.type === 'sit') seating.knock(seat, request.names);
    else if (request.type === 'answer') questions.answer(seat, request.id, request.answer);
    else if (request.type === 'withdraw') plays.withdraw(seat, request.id);
    else plays.take({ seat, id: request.id, message: request.command }, now - at > COMMAND_MS);
  });

  const tell = teller(line, () => seating.present.value, admissionOf);
  const seats = computed(() => hosted.value.seats.map(({ id, characters }) => `${id} ${characters}`).join());
  let { nextId } = game.campaign.peek().table;
  const stops = [
    ...[game.campaign, hosted, seating.present, seating.knocks, questions.open].map((each) => each.subscribe(tell)),
    game.campaign.subscribe(({ table }) => {
      if (table.nextId < nextId) seating.releaseFrom(table.nextId);
      nextId = table.nextId;
      plays.review();
    }),
    seats.subscribe(() => plays.review()),
  ];

  function share(command: { readonly type: string }): Sharing {
    const { put, run } = questions.forCommand();
    const ownerOf = (question: Question) =>
      questions.mayAnswer(question) ? questions.ownerOf(question, command) : undefined;
    return { run, answer: (question, askReferee) => put(question, ownerOf(question), askReferee) };
  }

  function close() {
    isClosed = true;
    for (const stop of stops) stop();
    plays.stopAll('The referee is away.');
    line.close();
  }

  const endInvitations = () => changeHosted(hosted, { invitation: newKey() });

  async function end() {
    endInvitations();
    for (const { id } of hosted.value.seats) seating.end(id);
    await Promise.resolve().then(() => line.time());
    close();
  }

  const errands = computed(() => [...plays.errands(false), ...seating.errands(), ...plays.errands(true)]);
  return { hosted, line, hosting, isReplaced, seating, errands, share, endInvitations, end, close };
}
