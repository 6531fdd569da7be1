/** One match and nothing else, for a native app's web view: `play.html#match=…&token=…`. */

import "./parlour-game.js";

function follow() {
  // After the `#`, a token reaches no server's log.
  const given = new URLSearchParams(location.hash.slice(1));
  for (const name of ["match", "token"]) {
    document.querySelector("parlour-game")?.setAttribute(name, given.get(name) ?? "");
  }
}

addEventListener("hashchange", follow);
follow();
