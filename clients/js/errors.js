/** @import { Problem } from "./api.js" */

/** The server refused a request. `message` is its sentence, fit to show to a player. */
export class ParlourError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.name = new.target.name;
    this.problem = problem;
    this.status = problem.status;
    this.code = problem.code;
  }
}

export class Unauthenticated extends ParlourError {}
export class Forbidden extends ParlourError {}
export class NotFound extends ParlourError {}
export class Conflict extends ParlourError {}
export class Invalid extends ParlourError {}
export class RateLimited extends ParlourError {}
export class Unavailable extends ParlourError {}

export class IllegalMove extends Invalid {
  /** The game's own code for the rule that was broken. */
  get reason() {
    return this.problem.reason;
  }
}

/** No answer came, even after retries. The request may or may not have taken effect. */
export class Unreachable extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super("The server cannot be reached. Check your connection.", { cause });
    this.name = "Unreachable";
  }
}

/** @type {Record<number, typeof ParlourError>} */
const BY_STATUS = {
  401: Unauthenticated,
  403: Forbidden,
  404: NotFound,
  409: Conflict,
  422: Invalid,
  429: RateLimited,
};

/**
 * @param {number} status
 * @param {string} body A problem, or whatever a proxy sent in place of one.
 */
export function refusal(status, body) {
  /** @type {Problem} */
  const problem = {
    type: "about:blank",
    title: "Error",
    status,
    code: status >= 500 ? "unavailable" : "unknown",
    detail: `The server answered with status ${status}.`,
    request_id: "",
  };
  try {
    Object.assign(problem, JSON.parse(body));
  } catch {
    // A proxy's own error page: the status is all there is to go on.
  }
  if (problem.code === "illegal_move") return new IllegalMove(problem);
  return new (BY_STATUS[status] ?? (status >= 500 ? Unavailable : ParlourError))(problem);
}
