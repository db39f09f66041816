// The answers of the server. A value from a trace is always a text here, so a 64-bit number keeps its digits.

/**
 * @typedef {string | null} Known A value, or null where the trace does not tell.
 * @typedef {"null" | "number" | "time" | "duration" | "code" | "text"} Style
 * @typedef {{weight: "note" | "warning" | "fault", text: string}} Message
 * @typedef {{message: string, hint: Known, place: [number, number] | null, is_expired: boolean}} ProblemDetails
 */

/**
 * @typedef {{inputs: string[], traces: number, shared_path: string, has_hunt: boolean, messages: Message[]}} Session
 *   The names of all traces start with the shared path.
 * @typedef {{name: Known, host: Known, build: Known, session: Known, first: Known, last: Known,
 *   seconds: number | null, bytes: number, events: number, bars: number[] | null, messages: Message[],
 *   query: string}} Trace
 * @typedef {{name: Known, events: number, decoded: number, failures: number, query: string}} Kind
 * @typedef {Kind & {kinds: Kind[]}} Provider
 * @typedef {{events: number, decoded: number, failures: {events: number, query: string}, providers: Provider[],
 *   messages: Message[]}} Providers
 * @typedef {{name: string, title: string, query: string}} Report
 * @typedef {{level: Known, title: Known, remark: Known, count: number, query: Known}} Finding A rule or an indicator.
 * @typedef {{matches: number, query: string, summary: string, is_all: boolean, findings: Finding[],
 *   messages: Message[]}} Hunt
 */

/**
 * @typedef {{name: Known, key: Known, id: Known, path: Known, command_line: Known, user: Known, start: Known,
 *   end: Known, exit_status: Known, query: Known}} Process
 * @typedef {Process & {depth: number, parent: Known, parent_id: Known, session: Known, lifetime: Known,
 *   machine: Known, host: Known, file: Known}} ProcessNode
 */

/**
 * @typedef {{text: string, class: string, detail: string}} Completion
 * @typedef {{tokens: [string, number][], problem: ProblemDetails | null, word: [number, number],
 *   completions: Completion[]}} Checked Each token is a class and a length.
 */

/**
 * @typedef {{name: string, is_total: boolean, order: "ascending" | "descending" | null}} Column
 * @typedef {{title: string, description: string}} Caption What the leading comments of a report say.
 * @typedef {{result: number, row_name: "event" | "span" | "row" | "group", is_by_time: boolean,
 *   caption: Caption | null, shared_path: string, columns: Column[]}} Opened
 * @typedef {{of: "rows" | "stacks" | "processes", query: string}} Shown What is saved, or copied as a command.
 * @typedef {[Style, Known, number?]} Cell The number is its share of the largest in its column.
 * @typedef {{event: Known, cells: Cell[]}} Row
 * @typedef {{state: "running" | "finished" | "stopped" | "failed", rows: number, readable: number,
 *   progress: number, messages: Message[]}} Status
 * @typedef {{rows: Row[], pending: number[], status: Status}} Page The pending columns are still to be worked out.
 * @typedef {{result: number, row: number, column: number} | {event: string, expression: string}} Target
 */

/**
 * @typedef {{bars: number[][], times: string[], edges: string[], seconds: number, has_range: boolean,
 *   repeats_events: boolean}} Histogram
 *   A bar has a count for each level. There is one more time and edge than there are bars.
 * @typedef {{place: number, amount: number, row: number}} Point
 * @typedef {{column: number, columns: number[], times: {place: number, text: string}[],
 *   series: {label: string, points: Point[]}[], more_series: number, has_zero_in_gaps: boolean}} Chart
 */

/**
 * @typedef {{name: string, expression: string, style: Style, text: Known, number: Known, parts: Field[],
 *   type?: Known, description?: Known, range?: [number, number] | null}} Field
 * @typedef {{name: Known, id: Known, provider: Known, time: Known, level: number | null, message: Known,
 *   description: Known, schema: Known, is_decoded: boolean, undecoded: number, fields: Field[], header: Field[],
 *   payload: string, header_bytes: string}} TraceEvent
 * @typedef {{fields: Field[], processes: Process[], around: Known, thread: Known, activity: Known}} Context
 */

/**
 * @typedef {{text: string, share: number}} Weight
 * @typedef {{name: string, function: number | null, total: Weight, own: Weight}} Weighed
 * @typedef {Weighed & {node: number, depth: number, start: number, is_found: boolean}} Block
 * @typedef {{total: Weight, weighed_by: Known, is_duration: boolean, rows: number, left_out: number,
 *   kinds: {name: string, label: string, events: number}[], blocks: Block[], callers: Block[] | null,
 *   found: Weight | null, functions: Weighed[], function_count: number, messages: Message[], of_events: Known,
 *   is_mixed: boolean, report: {title: string, query: string} | null}} Flame
 *   If the query's own rows can have no stacks, `of_events` is the query that was run in its place. If there are
 *   none at all, `report` may sum up the same events.
 */

/**
 * @typedef {object} Answers By the name of the call.
 * @property {object} ping
 * @property {Session} session
 * @property {Trace[]} traces
 * @property {Providers} providers
 * @property {{reports: Report[], samples: Known, has_processes: boolean, messages: Message[]}} reports
 * @property {Hunt} hunt
 * @property {Known} samples
 * @property {{processes: ProcessNode[], shared_path: string, messages: Message[]}} processes
 * @property {object} learn
 * @property {Checked} check
 * @property {Opened} open
 * @property {Page} rows
 * @property {Status} status
 * @property {object} stop
 * @property {{row: number | null}} find
 * @property {Histogram | null} histogram
 * @property {Chart | null} chart
 * @property {{query: string}} edit
 * @property {{text: string}} value
 * @property {TraceEvent} event
 * @property {Context} context
 * @property {string[]} stack
 * @property {Flame} flame
 * @property {{shell: string, is_own: boolean, line: Known}[]} command
 * @property {{name: string, description: string, refusal: Known}[]} formats
 * @property {{path: string, name: string, bytes: number, messages: Message[]}} save
 */

export {};
