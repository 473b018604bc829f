// Chess on boardgame.io with its file store, as a reference. The argument is the store's folder.
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server, SocketIO } = require("boardgame.io/server");
const { Chess, DEFAULT_POSITION } = require("chess.js");

function move({ G, events }, uci) {
  const board = new Chess(G.fen);
  try {
    board.move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });
  } catch {
    return INVALID_MOVE;
  }
  G.fen = board.fen();
  if (board.isGameOver()) events.endGame();
  else events.endTurn();
}

const chess = { name: "chess", setup: () => ({ fen: DEFAULT_POSITION }), moves: { move } };
// The driver reads no socket while it is another server's turn, so it could not answer a ping.
const transport = new SocketIO({ socketOpts: { pingInterval: 3_600_000 } });
const db = new FlatFile({ dir: process.argv[2] });
const server = Server({ games: [chess], db, transport, origins: [] });
server.run({ port: { host: "127.0.0.1", port: 0 } }).then(({ appServer }) => {
  console.log(`Listening at 127.0.0.1:${appServer.address().port}`);
});
