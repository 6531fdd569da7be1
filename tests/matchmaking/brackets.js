// Prints, for each size of field, who meets whom in brackets-manager when form holds.
import { BracketsManager } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";

const every = {};
for (let count = 2; count <= 65; count++) {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const size = 2 ** Math.ceil(Math.log2(count));
  await manager.create.stage({
    tournamentId: 0,
    name: "Cup",
    type: "single_elimination",
    seeding: Array.from({ length: size }, (_, seed) => (seed < count ? `${seed + 1}` : null)),
    settings: { seedOrdering: ["inner_outer"], consolationFinal: count > 3 },
  });
  every[count] = [];
  for (const { id } of await storage.select("match")) {
    const { opponent1, opponent2, round_id, number } = await storage.select("match", id);
    const seeds = [opponent1, opponent2].filter(Boolean).map((side) => side.id + 1);
    every[count].push([round_id + 1, number, seeds.toSorted((one, other) => one - other)]);
    if (seeds.length === 2) {
      const winner = seeds[0] < seeds[1] ? "opponent1" : "opponent2";
      await manager.update.match({ id, [winner]: { result: "win" } });
    }
  }
}
console.log(JSON.stringify(every));
