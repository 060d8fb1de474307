// A starclash opponent in JavaScript:  starclash arena "exec:node settler.js" random
// It settles empty systems, and attacks whatever it outnumbers.

let view;

function orders() {
  const claimed = new Set(view.my_fleets.map((fleet) => fleet.destination));
  const given = [];
  for (const base of view.systems) {
    const trips = view.travel[base.id];
    let spare = base.enemy_units ? 0 : base.my_units;
    for (const target of [...view.systems].sort((a, b) => trips[a.id] - trips[b.id])) {
      const units = 2 * (target.enemy_units + (target.productivity ?? 0) * trips[target.id]) + 1;
      if (target !== base && target.owner !== "me" && !claimed.has(target.id) && spare >= units) {
        spare -= units;
        claimed.add(target.id);
        given.push({ source: base.id, destination: target.id, units });
      }
    }
  }
  return given;
}

function answer(message) {
  if (message.type === "hello") {
    return { type: "hello", protocol: 1, name: "settler", summary: "An example in JavaScript." };
  }
  if (message.type === "view") {
    view = message; // a game begins or resumes
  } else {
    for (const change of message.systems) Object.assign(view.systems[change.id], change);
    view.my_fleets = message.my_fleets;
  }
  console.error(`cycle ${message.cycle}`); // stderr goes to the log; stdout is for the protocol alone
  return { type: "orders", cycle: message.cycle, orders: orders() };
}

require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify(answer(JSON.parse(line)))));
