// What judge.js needs of Phaser. `preload`, `create` and `openDoor` are the manual's.

async function start(file, width, height, backgroundColor) {
  const scene = await new Promise((ready) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      width,
      height,
      backgroundColor,
      pixelArt: true,
      audio: { noAudio: true },
      physics: { default: 'arcade' },
      scene: {
        preload,
        create() {
          create.call(this);
          // Time stands still, so that animations stay on their first frame.
          this.game.loop.stop();
          ready(this);
        },
      },
    });
  });
  return {
    draw() {
      scene.game.step(0, 0);
      return scene.game.canvas;
    },
    openDoors: () => scene.made.doors.forEach(openDoor),
    solidCells: () => scene.made.solid.filterTiles((tile) => tile.collides).map(({ x, y }) => [x, y]),
    walk([x, y], [right, down], size) {
      const player = scene.physics.add.existing(scene.add.zone(x, y, size, size));
      const collider = scene.physics.add.collider(player, scene.made.solid);
      for (let frame = 0; frame < 600; ++frame) {
        player.body.setVelocity(right * size * 12, down * size * 12);
        scene.game.headlessStep(0, 1000 / 60);
      }
      collider.destroy();
      return [player.x, player.y];
    },
  };
}
