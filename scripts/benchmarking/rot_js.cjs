// Usage: node rot_js.cjs ROT_JS_FOLDER digger [FLOOR_SHARE] | cellular
// Prints the mean milliseconds for a 128×128 map once the compiler has warmed up, and the mean share of floor.
"use strict";

const [folder, algorithm, floorShare] = process.argv.slice(2);
const ROT = require(folder);
const side = 128;

const algorithms = {
  digger(visit) {
    // Rooms of the sizes that `accretion` digs. It must stop on the work done, and not on its clock.
    const alike = { dugPercentage: Number(floorShare), roomWidth: [3, 9], roomHeight: [3, 9] };
    new ROT.Map.Digger(side, side, { timeLimit: Infinity, ...(floorShare ? alike : {}) }).create(visit);
  },
  // The share of rock and the rounds of the starter's `caves` preset.
  cellular(visit) {
    const map = new ROT.Map.Cellular(side, side).randomize(0.49);
    for (let round = 0; round < 5; ++round) {
      map.create();
    }
    map.connect(visit, 0);
  },
};

function runFor(milliseconds, leastMaps) {
  let maps = 0;
  let floor = 0;
  const start = performance.now();
  while (maps < leastMaps || performance.now() - start < milliseconds) {
    ROT.RNG.setSeed(++maps);
    algorithms[algorithm]((x, y, rock) => (floor += rock ? 0 : 1));
  }
  return { ms: (performance.now() - start) / maps, floor: floor / maps / side ** 2 };
}

runFor(1000, 3);
console.log(JSON.stringify(runFor(2000, 10)));
