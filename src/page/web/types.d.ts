// What passes between the page and its WebAssembly. The C side is in ../wasm/.

type Address = number;

/** memory.c */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): Address;
  release(memory: Address): void;
}

/** guest-exports.c */
interface GuestExports extends Exports {
  readLink(text: Address): Address;
  open(text: Address): number;
  update(): void;
  state(): number;
  hasJoined(): number;
  mustStore(): number;
  text(): Address;
  stored(): void;
  storageFailed(reason: Address): void;
  beatMilliseconds(): number;
  connect(): void;
  receive(bytes: Address, size: number): void;
  beat(): void;
  isBroken(): number;
  output(): Address;
  outputSize(): number;
  sent(): void;
  disconnect(address: Address): void;
  longestName(): number;
  join(name: Address, portrait: number): void;
  pick(card: number): void;
  confirm(): void;
  ready(): void;
  replace(): void;
  retry(): void;
  say(phrase: number): void;
  leave(): void;
  evidence(): Address;
  evidenceSize(): number;
  finishRerun(failure: Address): void;
  skipRerun(): void;
  advance(): number;
  narrate(): Address;
  takeNotice(): Address;
  takePhrase(place: number): Address;
  screen(): Address;
  sheets(): Address;
}

/** audit-exports.c */
interface AuditExports extends Exports {
  missingWeights(evidence: Address): Address;
  setWeights(file: Address, bytes: Address, size: number): void;
  rerun(evidence: Address): Address;
}

/** assemble.py. A text has one translation for each plural form. */
interface Catalogue {
  forms: number[];
  texts: Record<string, string[] | undefined>;
}

type Action = 'confirm' | 'ready' | 'replace' | 'retry' | 'reopen' | 'leave';

/** An underscore in the label marks the window's shortcut key. */
interface Button {
  action: Action;
  label: string;
  enabled: boolean;
}

interface Status {
  tone: 'neutral' | 'waiting' | 'good' | 'warning' | 'error';
  title: string;
  detail: string;
  button?: Button;
}

interface Verdict extends Status {
  hand: string;
  limit?: string;
}

interface Card {
  card: number;
  picture: string;
  name: string;
}

interface HeldCard extends Card {
  look: 'plain' | 'legal' | 'illegal' | 'pending';
  note: string;
  picked: boolean;
  received: boolean;
}

/** A place counts clockwise from the player's own, which is 0. */
interface PlayedCard extends Card {
  place: number;
  winning: boolean;
}

/** Those who score together: one player, or partners. */
interface Side {
  name: string;
  pictures: string[];
  total: string;
}

/** Its points and total are those of its side. `side` is empty where each plays alone. */
interface Chair {
  name: string;
  picture: string;
  side: '' | 'own' | 'other';
  points: string;
  total: string;
  cards: number;
  badge: string;
  level?: { name: string; spoken: string; explanation: string };
  away: boolean;
  awaited: boolean;
}

interface Guidance {
  text: string;
  refusal: boolean;
  passing: boolean;
  button?: Button;
}

interface Summary {
  picture: string;
  title: string;
  detail: string;
  standings: (Side & { haul: string; points: string; own: boolean })[];
  verdict?: Verdict;
  button?: Button;
  waiting?: string;
}

/** Everything that is on the table. The chairs are in the order of their places. */
interface TableScreen {
  chairs: Chair[];
  hand: HeldCard[];
  trick: PlayedCard[];
  guidance?: Guidance;
  hearts?: { picture: string; text: string };
  aim?: string;
  banner?: Status;
  panel?: Status;
  summary?: Summary;
}

/** What the player can open over the table. */
interface Sheets {
  rules: { title: string; text: string; here: string }[];
  sides: Side[];
  scores: { hand: string; points: string[] }[];
  goal: string;
  lastTrick?: { title: string; plays: (Card & { player: string; winning: boolean })[] };
  verdicts: Verdict[];
  phrases: string[];
  canSay: boolean;
}

/** Where a session sends what there is to show. */
interface Display {
  draw(screen: TableScreen, sheets: Sheets): void;
  speak(text: string): void;
  notify(text: string): void;
  showPhrase(place: number, text: string): void;
}

/** What the player can do. */
interface Controls {
  act(action: Action): void;
  pick(card: number): void;
  say(phrase: number): void;
}

interface Preferences {
  name: string;
  portrait: number;
  muted: boolean;
  pace: number;
}
