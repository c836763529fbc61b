// What judge.js needs of Excalibur. `loadLevel` and `openDoor` are the manual's.

const { TiledResource } = ex.Plugin.Tiled;

async function start(file, width, height, background) {
  const game = new ex.Engine({
    width,
    height,
    backgroundColor: ex.Color.fromHex(background),
    antialiasing: false,
    suppressHiDPIScaling: true,
  });
  // Time stands still, so that animations stay on their first frame.
  const clock = game.debug.useTestClock();
  await game.start();
  const level = await loadLevel(game, file);
  const isFlippedAndAnimated = (gid) => gid >= 2 ** 29 && level.getTilesetForTileGid(gid).getAnimationForGid(gid);
  return {
    misdrawnCells: level
      .getTileLayers()
      .filter(({ properties }) => properties.has('mattock.painted'))
      .flatMap(({ tilemap, data }) => tilemap.tiles.filter((_, index) => isFlippedAndAnimated(data[index])))
      .map(({ x, y }) => [x, y]),
    draw() {
      clock.step(1);
      return game.canvas;
    },
    openDoors: () => level.getObjectLayers('doors')[0].objects.forEach((door) => openDoor(level, door)),
    solidCells: () =>
      level.getTileLayers().flatMap(({ tilemap }) => tilemap.tiles.filter((tile) => tile.solid).map(({ x, y }) => [x, y])),
    walk([x, y], [right, down], size) {
      const player = new ex.Actor({ x, y, width: size, height: size, collisionType: ex.CollisionType.Active });
      game.add(player);
      for (let before; !before?.equals(player.pos, 0.5); ) {
        before = player.pos.clone();
        player.vel = ex.vec(right, down).scale(size * 12);
        game.currentScene.update(game, 1000 / 60);
        if (!player.pos.equals(ex.vec(x, y), width + height)) {
          break;
        }
      }
      player.kill();
      return [player.pos.x, player.pos.y];
    },
  };
}
