// Plays tic-tac-toe at many tables, and prints the moves a second: driver.js PORT TABLES SECONDS.
// It speaks the wire protocol itself and keeps its sockets, which spares the peer its client's cost.
const http = require("node:http");
const { io } = require("socket.io-client");

const [port, tables, seconds] = process.argv.slice(2).map(Number);
const base = `http://127.0.0.1:${port}`;
const agent = new http.Agent({ keepAlive: true });
let moves = 0;

function create() {
  return new Promise((resolve, reject) => {
    const options = { method: "POST", agent, headers: { "content-type": "application/json" } };
    const request = http.request(`${base}/games/tic-tac-toe/create`, options, (response) => {
      response.once("data", (body) => resolve(JSON.parse(body).matchID));
    });
    request.on("error", reject).end('{"numPlayers": 2}');
  });
}

async function table() {
  const options = { transports: ["websocket"], forceNew: true };
  const sockets = [0, 1].map(() => io(`${base}/tic-tac-toe`, options));
  const both = (name) =>
    Promise.all(
      sockets.map((socket) => new Promise((done) => socket.once(name, (_, data) => done(data)))),
    );
  for (;;) {
    const match = await create();
    const synced = both("sync");
    for (const seat of [0, 1]) sockets[seat].emit("sync", match, `${seat}`, undefined, 2);
    let [{ state }] = await synced;
    while (!state.ctx.gameover) {
      const playerID = state.ctx.currentPlayer;
      const free = [...state.G.cells.keys()].filter((cell) => state.G.cells[cell] === null);
      const args = [free[Math.floor(Math.random() * free.length)]];
      const updated = both("update");
      const action = { type: "MAKE_MOVE", payload: { type: "place", args, playerID } };
      sockets[playerID].emit("update", action, state._stateID, match, playerID);
      [state] = await updated;
      moves += 1;
    }
  }
}

for (let number = 0; number < tables; number++) table();
setTimeout(() => {
  moves = 0;
  setTimeout(() => {
    console.log(moves / seconds);
    process.exit();
  }, seconds * 1000);
}, 3000);
