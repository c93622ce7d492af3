// The lab's state: a set-up and its race, which the address and the browser's storage follow.
import type { Report } from '../../benchmark/report.ts';
import type { Setup } from '../../benchmark/setup.ts';
import { askToPersist, NOT_PERSISTENT, storageFault } from '../../library/storage.ts';
import { messageOf } from '../../session/connection.ts';
import { setupAt } from '../../benchmark-ui/address.ts';
import { labWorker } from '../../benchmark-ui/connect.ts';
import { DEFAULT_SETUP } from './families.ts';
import { cutShort, raceOf } from '../../benchmark-ui/race.ts';
import { Run } from '../../benchmark-ui/run.ts';
import {
  latestOwnSession,
  newSessionId,
  readSession,
  writeSession,
  type Session,
} from '../../benchmark-ui/sessions.ts';
import { mayRun } from '../../sandbox/consent.ts';

/** A link to a longer race does not start it unasked. */
const LONGEST_UNASKED_SECONDS = 10;
/** Safari allows only so many changes of address. */
const ADDRESS_DELAY_MS = 400;

const idInHistory = (): string | undefined => (history.state as { session?: string } | null)?.session;

const unlessBlocked = (reading: Promise<Session | undefined>) => reading.catch(() => undefined);

export class Lab {
  /** In a frame it stores nothing, and waits to be asked. */
  readonly isFramed = top !== self;
  readonly onChange: () => void;
  readonly race = new Run<Report>(() => this.#changed());
  setup = DEFAULT_SETUP;
  isOpening = true;
  /** Why the address could not be opened. */
  problem = '';
  /** Why the work is not being stored, and why it may not stay so. */
  storageProblem = '';
  storageCaveat = '';
  #id = '';
  #isOwn = false;
  #written: Session | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Opens whatever this entry of the history held before a reload, or else what its address names. */
  async arrive(): Promise<void> {
    this.race.cancel();
    clearTimeout(this.#timer);
    const known = idInHistory();
    const id = (this.#id = known ?? newSessionId());
    [this.isOpening, this.problem] = [true, ''];
    this.onChange();
    const session = await this.#find(known).catch(messageOf);
    if (id !== this.#id) return;
    if (typeof session === 'string') {
      this.problem = session;
      this.#show({ setup: DEFAULT_SETUP, isOwn: false });
      return;
    }
    history.replaceState({ session: id }, '');
    this.#show(session);
    // The address may be that of an earlier set-up, or name none.
    if (session.setup !== DEFAULT_SETUP && (session.isOwn || !location.hash)) this.#addressSoon();
    const isShort = session.setup.seconds <= LONGEST_UNASKED_SECONDS;
    if (!this.isFramed && !session.report && !session.isOwn && isShort && this.canRun) this.#start();
  }

  /** It makes an entry in the history, so that Back returns to what was there. */
  replace(setup: Setup): void {
    this.race.cancel();
    history.pushState({ session: (this.#id = newSessionId()) }, '', location.pathname);
    this.problem = '';
    this.#show({ setup, isOwn: true });
    this.#addressSoon();
  }

  edit(change: Partial<Setup>): void {
    this.setup = { ...this.setup, ...change };
    this.#own();
    this.#addressSoon();
    this.#changed();
  }

  get canRun(): boolean {
    const { contenders, maps } = this.setup;
    return contenders.length > 0 && maps.length > 0 && contenders.every(({ code = {} }) => mayRun(code));
  }

  readonly run = (): void => {
    this.#own();
    this.#start();
  };

  /** Brings the address up to date, and returns it. Undefined if the set-up is too long for one. */
  async writeAddress(): Promise<string | undefined> {
    const { setup } = this;
    const link = await labWorker.call((lab) => lab.encodeSetup(setup));
    const address = link && new URL(`#${link}`, location.href).href;
    if (setup === this.setup && !this.isOpening) history.replaceState(history.state, '', address ?? location.pathname);
    return address;
  }

  async #find(id: string | undefined): Promise<Session> {
    const before = id && !this.isFramed ? await unlessBlocked(readSession(id)) : undefined;
    if (before) return before;
    if (location.hash.length > 1) return { setup: await setupAt(location.hash), isOwn: false };
    const latest = this.isFramed ? undefined : await unlessBlocked(latestOwnSession());
    // It is a copy, and the original stays as it is for the tab that it belongs to.
    return { setup: DEFAULT_SETUP, ...latest, isOwn: false };
  }

  #show({ setup, report, isOwn }: Session): void {
    [this.setup, this.#isOwn, this.#written, this.isOpening] = [setup, isOwn, undefined, false];
    // A race that a reload cut short was as good as cancelled.
    const ended = report?.unfinished?.state === 'running' ? cutShort(report, 'cancelled') : report;
    this.race.restore(ended, !ended ? 'idle' : ended.unfinished ? 'cancelled' : 'done');
  }

  #start(): void {
    void this.race.start(raceOf(this.setup));
  }

  #own(): void {
    this.#isOwn = true;
    if (this.isFramed) return;
    if (idInHistory() !== this.#id) history.replaceState({ session: this.#id }, '');
    this.problem = '';
    void askToPersist().then((isGranted) => {
      if (isGranted || this.storageCaveat) return;
      this.storageCaveat = NOT_PERSISTENT;
      this.onChange();
    });
  }

  #addressSoon(): void {
    clearTimeout(this.#timer);
    // Share says why, if there can be no address.
    this.#timer = setTimeout(() => this.writeAddress().catch(() => undefined), ADDRESS_DELAY_MS);
  }

  #changed(): void {
    const [written, session] = [this.#written, { setup: this.setup, report: this.race.latest, isOwn: this.#isOwn }];
    const isWritten =
      written?.setup === session.setup && written.report === session.report && written.isOwn === session.isOwn;
    if (!isWritten && !this.isFramed && !this.isOpening) void this.#store(session);
    this.onChange();
  }

  async #store(session: Session): Promise<void> {
    this.#written = session;
    const problem = await writeSession(this.#id, session).then(
      () => '',
      (error: unknown) =>
        `A reload would lose the results, and all that the address cannot hold: ${storageFault(error)}. Save them as files.`,
    );
    if (problem === this.storageProblem) return;
    this.storageProblem = problem;
    this.onChange();
  }
}
