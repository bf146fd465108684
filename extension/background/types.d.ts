export interface Highlight {
  id: string;
  exact: string;
  note: string;
  color: string;
  tags: string[];
  created?: string;
  anchor: Record<string, unknown>;
  context?: string;
}

/** A bookmark as the server shows it. One that has not reached the server yet has no id. */
export interface Bookmark {
  id: number | null;
  url: string;
  title: string;
  description: string;
  note: string;
  tags: string[];
  aliases: string[];
  created?: string;
  folder: string[];
  folder_id: number | null;
  pinned: boolean;
  deleted: string | boolean | null;
  has_text: boolean;
  highlights: Highlight[];
}

/** One entry of `POST /api/changes`; the other fields depend on `op`. */
export type Change = { id: string; op: string } & Record<string, any>;

/** A change in the outbox. */
export interface Entry {
  /** Its place in the queue, given by IndexedDB. */
  order?: number;
  /** The library that it was made for; empty before the first pairing. */
  library: string;
  change: Change;
  /** The page keys that it concerns. */
  keys: string[];
  /** What an undo brings back, so that it can be shown before the server has answered. */
  restores?: Highlight | Bookmark;
  /** On a save: the page's bookmark in the library, if it has one, was not known here. */
  unseen?: boolean;
  /** The server's reason, once it has refused the change. */
  refused?: string;
  /** How often the server has failed on it. */
  failures?: number;
}

export interface Pairing {
  port: number;
  token: string;
  library?: string;
}

/** A server that has just proved that it knows the token. */
export interface Link extends Pairing {
  library: string;
  demo: boolean;
}

export type Sender = chrome.runtime.MessageSender;
