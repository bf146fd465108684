/** The shapes that the server and the background send. */

/**
 * @typedef {object} Highlight
 * @property {string} id
 * @property {string} exact
 * @property {string} [note]
 * @property {string} [color]
 * @property {string[]} [tags]
 * @property {string} [created]
 * @property {string} [context]
 * @property {{page?: number}} [anchor]
 */

/**
 * A page that still waits in the outbox has no `id` yet.
 * @typedef {object} Bookmark
 * @property {number} id
 * @property {string} url
 * @property {string} title
 * @property {string} note
 * @property {string} description
 * @property {string[]} tags
 * @property {string} created
 * @property {string[]} folder
 * @property {string[] | null} imported_folder
 * @property {number | null} folder_id
 * @property {Highlight[]} highlights
 * @property {boolean} pinned
 * @property {string | null} deleted
 * @property {boolean} has_text
 * @property {string} [text] Only when one bookmark is asked for, like `why`.
 * @property {string[]} [why]
 * @property {"words" | "meaning"} [by] Only in search results, like the three below.
 * @property {string[]} [matches]
 * @property {string | null} [highlight]
 * @property {string} [snippet]
 */

/**
 * @typedef {object} Folder
 * @property {number} id
 * @property {string} name
 * @property {number} count With subfolders.
 * @property {number} own
 * @property {boolean} pinned
 * @property {Folder[]} folders
 */

/**
 * @typedef {object} Tag
 * @property {string} tag
 * @property {number} count
 * @property {boolean} suggested
 * @property {number} subtags
 * @property {Tag[]} tags
 */

/**
 * @typedef {object} Status
 * @property {string} library
 * @property {boolean} demo
 * @property {string} version
 * @property {number} revision
 * @property {number} bookmarks
 * @property {number} highlights
 * @property {number} unfiled
 * @property {number} trash
 * @property {{state: string, step: string, progress: number | null, pending: number,
 *   model: string | null, message: string}} organizer
 */

/** @typedef {{op: string} & Record<string, any>} Change */

/**
 * @typedef {object} Connection
 * @property {"ok" | "unpaired" | "down" | "wrong-token" | "no-permission"} state
 * @property {string} message
 * @property {number} waiting
 * @property {{id: string, change: Change, message: string}[]} refused
 */

/**
 * One entry of a menu.
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [icon]
 * @property {string} [key] Runs it from the focused row, with no menu.
 * @property {boolean} [danger]
 * @property {boolean} [checked]
 * @property {string} [color] Shows it as a swatch.
 */

/** @typedef {{element: HTMLElement, draw: () => void}} Part */

export {};
