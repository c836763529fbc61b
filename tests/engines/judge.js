// Runs in the page. The engine's script gives `start(file, width, height, background)`, whose answer has:
//   draw()                  a canvas that shows the whole map
//   solidCells()            [x, y] for each cell that collides
//   walk(from, step, size)  where a square body comes to rest, in pixels
//   openDoors()
//   misdrawnCells           [x, y] for each cell that the manual says it draws wrongly, if there can be any

function copyOf(source) {
  const canvas = Object.assign(document.createElement('canvas'), { width: source.width, height: source.height });
  canvas.getContext('2d').drawImage(source, 0, 0);
  return canvas;
}

/** As "x,y". Engines round otherwise than Mattock as they blend. */
function cellsThatDiffer(first, second, side) {
  const [ours, theirs] = [first, second].map((c) => c.getContext('2d').getImageData(0, 0, c.width, c.height).data);
  const cells = new Set();
  ours.forEach((value, index) => {
    if (Math.abs(value - theirs[index]) > 3) {
      const pixel = index >> 2;
      cells.add(`${Math.floor((pixel % first.width) / side)},${Math.floor(pixel / first.width / side)}`);
    }
  });
  return cells;
}

function cellsIn(rectangles) {
  return new Set(
    rectangles.flatMap(([x, y, width, height]) =>
      Array.from({ length: width * height }, (_, n) => `${x + (n % width)},${y + Math.floor(n / width)}`),
    ),
  );
}

async function judge(file) {
  const art = await (await fetch('level.json')).json();
  const expected = copyOf(await createImageBitmap(await (await fetch('level.png')).blob()));
  const side = art.sprite_size;
  const game = await start(file, expected.width, expected.height, art.background);
  const faults = [];
  const expectNone = (what, cells) => {
    if (cells.size > 0) {
      faults.push(`${what} at ${cells.size} cells, such as ${[...cells].slice(0, 3).join(' ')}`);
    }
  };

  const shut = copyOf(game.draw());
  // Mattock draws an icon for a kind that has no sprite, and a plate under an oblong one.
  const icons = art.entities.filter(({ kind, frames, found, width }) => kind !== 'secret' && !found && (width || !frames.length));
  const iconCells = cellsIn(icons.map(({ x, y, size, width = size, height = size }) => [x, y, width, height]));
  const excused = iconCells.union(new Set(game.misdrawnCells?.map(String)));
  expectNone('the picture differs', cellsThatDiffer(expected, shut, side).difference(excused));

  game.openDoors();
  const opened = cellsThatDiffer(shut, copyOf(game.draw()), side);
  const doors = new Set(art.doors.filter((door) => door.open !== door.shut).map(({ x, y }) => `${x},${y}`));
  expectNone('opening the doors went wrong', opened.symmetricDifference(doors));

  const solid = cellsIn([...art.collision, ...art.obstacles]);
  expectNone('collision differs', new Set(game.solidCells().map(String)).symmetricDifference(solid));

  const { x, y } = art.entities.find(({ kind }) => kind === 'start');
  for (const step of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
    let last = [x, y];
    while (!solid.has(String([last[0] + step[0], last[1] + step[1]]))) {
      last = [last[0] + step[0], last[1] + step[1]];
    }
    const rest = game.walk([(x + 0.5) * side, (y + 0.5) * side], step, side / 2).map((n) => Math.floor(n / side));
    if (String(rest) !== String(last)) {
      faults.push(`a walk by ${step} ended at ${rest}, and not at ${last}`);
    }
  }
  return { faults, picture: shut.toDataURL() };
}
