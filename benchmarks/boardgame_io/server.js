// Tic-tac-toe on boardgame.io: in memory, or on the PostgreSQL database whose URL is given.
const { PostgresStore } = require("bgio-postgres");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line]);

const game = {
  name: "tic-tac-toe",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf({ G, ctx }) {
    const winner = ctx.currentPlayer;
    if (LINES.some((line) => line.every((cell) => G.cells[cell] === winner))) return { winner };
    if (!G.cells.includes(null)) return { draw: true };
  },
};

const url = process.argv[2];
const db = url ? new PostgresStore(url, { logging: false, pool: { max: 10 } }) : undefined;
Server({ games: [game], origins: [Origins.LOCALHOST], db })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`port ${appServer.address().port}.`));
