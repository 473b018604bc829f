// A whole Parlour bot for Node 18 or later: node bot.mjs
const server = process.env.PARLOUR_URL ?? "http://127.0.0.1:8000";
const headers = { Authorization: `Bearer ${process.env.PARLOUR_TOKEN}` };

async function call(path, data) {
  const options = data ? { method: "POST", body: JSON.stringify(data) } : {};
  const response = await fetch(`${server}/api/v1${path}`, { headers, ...options, signal: AbortSignal.timeout(60_000) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

// Your ideas go here. This one plays at random, and draws a card only when it must.
function choose(game) {
  const plays = game.legal_actions.filter((action) => action !== "draw");
  return plays[Math.floor(Math.random() * plays.length)] ?? "draw";
}

console.log("Playing as", (await call("/me")).name);
for (;;) {
  try {
    const { invitations, results } = await call("/turns?wait=30&invitations=true");
    for (const game of invitations) await call(`/games/${game.id}/join`, {});
    for (const game of results) await call(`/games/${game.id}/actions`, { action: choose(game), version: game.version });
  } catch (error) {
    // A refusal, or the server is away.
    console.log(error.message);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
