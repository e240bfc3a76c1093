// The shapes of what the server sends. Only the type checker reads this file.

/**
 * @typedef {object} Me
 * @property {string} student
 * @property {?string} name
 * @property {boolean} staff
 * @property {boolean} graded
 * @property {"verdict" | "cases" | "explain"} show
 * @property {string} course
 * @property {string} timezone
 * @property {string} now
 * @property {number} max_bytes
 */

/**
 * What a page is given. The signal fires when the person leaves the page.
 * @typedef {{me: Me, id: string, query: URLSearchParams, signal: AbortSignal}} Visit
 */

/** @typedef {{title: string, content: HTMLElement, onShown?: () => void}} Page */

/**
 * @typedef {object} Standing
 * @property {string} id
 * @property {string} title
 * @property {number} points
 * @property {?string} assignment
 * @property {?string} due
 * @property {?string} late_work
 * @property {?string} opens
 * @property {?number} attempts
 * @property {number} attempts_used
 * @property {?string} verdict
 * @property {?number} score
 * @property {?number} counted
 * @property {boolean} late
 * @property {boolean} excused
 */

/**
 * @typedef {object} Assignment
 * @property {?string} name
 * @property {string[]} problems
 * @property {?string} due
 * @property {?string} late_policy
 * @property {?number} total
 * @property {number} max
 * @property {boolean} excused
 * @property {string[]} changes
 * @property {string[]} notices
 */

/** @typedef {{problems: Standing[], assignments: Assignment[]}} Work */
/** @typedef {{id: string, name: string, extension: string, family: string}} Language */

/**
 * @typedef {object} Example
 * @property {string} case
 * @property {string} input
 * @property {?string} output
 * @property {string[]} args
 * @property {Record<string, string>} code
 * @property {string[]} files
 */

/**
 * @typedef {object} Task
 * @property {string} statement
 * @property {string} time_limit
 * @property {string} memory_limit
 * @property {Language[]} languages
 * @property {string[]} files
 * @property {boolean} takes_args
 * @property {boolean} takes_code
 * @property {Example[]} examples
 */

/** @typedef {Standing & Task} Problem */
/** @typedef {string | {base64: string}} Content */
/** @typedef {Record<string, Content>} Files */

/**
 * @typedef {object} Summary
 * @property {number} id
 * @property {string} student
 * @property {?string} name
 * @property {string} problem
 * @property {string} title
 * @property {string} handed_in
 * @property {"queued" | "running" | "done"} status
 * @property {?string} file_name
 * @property {?string} verdict
 * @property {?number} score
 * @property {?number} max_score
 */

/** @typedef {{line: number, text: string, file?: string}} Finding */
/** @typedef {{set: string, number: number, verdict: string}} EndedCase */

/**
 * @typedef {object} Grading
 * @property {?{finding?: Finding, repair?: {edits: {file: string, line: number}[]}}} result
 * @property {?{total: number, done: number, cases: EndedCase[]}} progress
 * @property {?number} ahead
 * @property {boolean} explaining
 * @property {?string} html
 */

/** @typedef {Summary & Grading} Submission */

/**
 * @typedef {object} RunResult
 * @property {string} verdict
 * @property {?string} message
 * @property {?string} compile_log
 * @property {?string} output
 * @property {?string} errors
 * @property {boolean} cut
 * @property {?number} exit_code
 * @property {?string} time
 * @property {?string} memory
 * @property {?string} rejection
 * @property {{name: string, text: string}[]} files
 */

/** @typedef {{what: string, fix: string}} Notice */

/**
 * @typedef {object} ClassState
 * @property {string} revision
 * @property {number} waiting
 * @property {number} running
 * @property {number} students
 * @property {number} submissions
 * @property {{name: string, opens: ?string, open: boolean, due: ?string}[]} assignments
 * @property {Notice[]} notices
 */

/** @typedef {{student: string, name: ?string, link: string}} Link */

export {};
