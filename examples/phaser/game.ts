// Walk through endless levels, which Mattock makes in the browser and Phaser draws.
import { openKit, type Entity, type Kit, type Level, type Pixels, type Point } from "mattock";
import Phaser from "phaser";

const zoom = 2;
const lanternRadius = 6;
const steps: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const options = new URLSearchParams(location.search);

function paint(texture: Phaser.Textures.CanvasTexture, { data, width, height }: Pixels): void {
  texture.putData(new ImageData(data, width, height), 0, 0).refresh();
}

/** One level on the screen, with the player in it. */
class Floor {
  private readonly side: number;
  private readonly map: Phaser.Tilemaps.Tilemap;
  private readonly figures = new Map<Entity, Phaser.GameObjects.Image>();
  private readonly hero: Phaser.GameObjects.Image;
  private readonly light: Phaser.Textures.CanvasTexture;
  player: Point;

  constructor(
    private readonly scene: Phaser.Scene,
    readonly level: Level,
  ) {
    const { width, height, sheet } = level;
    const side = (this.side = sheet.spriteSize);
    this.player = level.start ?? { x: 0, y: 0 };

    // Levels often share a sheet, and then it has the same name.
    if (!scene.textures.exists(sheet.name)) {
      const pixels = level.sheetPixels();
      const texture = this.addTexture(sheet.name, pixels);
      paint(texture, pixels);
      scene.textures.addSpriteSheet(sheet.name, texture, { frameWidth: side, frameHeight: side });
    }

    // Phaser draws by depth: the background, the lower layers, the entities, the upper layers, and the light.
    scene.add.rectangle(0, 0, width * side, height * side, level.background).setOrigin(0).setDepth(-2);
    this.map = scene.make.tilemap({ width, height, tileWidth: side, tileHeight: side });
    const tileset = this.map.addTilesetImage(sheet.name) ?? [];
    for (let layer = 0; layer < level.layerCount; layer++) {
      this.map.createBlankLayer(String(layer), tileset)?.setDepth(layer < level.entityLayer ? -1 : 1);
    }
    for (const entity of level.entities()) {
      const { x, y } = entity;
      const figure = scene.add.image((x + entity.width / 2) * side, (y + entity.height / 2) * side, sheet.name, 0);
      this.figures.set(entity, figure.setScale(Math.min(entity.width, entity.height)));
    }
    this.hero = scene.add.image(0, 0, sheet.name, 0);

    this.light = this.addTexture("light", level);
    const shade = scene.add.image(0, 0, this.light).setOrigin(0).setScale(side);
    shade.setBlendMode(Phaser.BlendModes.MULTIPLY).setDepth(2);

    scene.cameras.main.setZoom(zoom).startFollow(this.hero);
    this.showPlayer();
  }

  /** Walking into a shut door opens it, and takes the step. */
  walk(step: Point): void {
    const x = this.player.x + step.x;
    const y = this.player.y + step.y;
    const cell = this.level.cell(x, y);
    if (!cell.blocked) {
      this.player = { x, y };
    } else if (cell.door || cell.secret) {
      this.level.setDoor(x, y, true);
    }
    this.showPlayer();
  }

  /** The level knows what everything shows at a time: flowing water, open doors, and secrets that were found. */
  animate(seconds: number): void {
    const { width, height } = this.scene.cameras.main;
    const across = Math.ceil(width / zoom / this.side / 2);
    const down = Math.ceil(height / zoom / this.side / 2);
    const { x, y } = this.player;
    this.map.layers.forEach(({ tilemapLayer }, layer) => {
      for (const tile of tilemapLayer.getTilesWithin(x - across, y - down, 2 * across + 1, 2 * down + 1)) {
        tile.index = this.level.sprite(layer, tile.x, tile.y, seconds);
      }
    });

    const show = (figure: Phaser.GameObjects.Image, sprite: number) =>
      figure.setVisible(sprite >= 0).setFrame(Math.max(sprite, 0));
    this.figures.forEach((figure, { index }) => show(figure, this.level.entitySprite(index, seconds)));
    show(this.hero, this.level.themeSprite("player", seconds));
  }

  destroy(): void {
    this.map.destroy();
    this.scene.children.getAll().forEach((child) => child.destroy());
    this.light.destroy();
    this.level.close();
  }

  private addTexture(key: string, { width, height }: Pixels | Level): Phaser.Textures.CanvasTexture {
    const texture = this.scene.textures.createCanvas(key, width, height);
    if (!texture) {
      throw new Error(`there is already a texture called ${key}`);
    }
    return texture;
  }

  private showPlayer(): void {
    const { x, y } = this.player;
    this.hero.setPosition((x + 0.5) * this.side, (y + 0.5) * this.side);
    document.title = `Mattock phaser example: depth ${this.level.depth} at ${x},${y}`;

    // The level's own light, which changes as doors open, and a lantern's on what the player can see.
    const light = this.level.lightPixels();
    for (const cell of this.level.sight(x, y, lanternRadius)) {
      const glow = 150 * (1 - Math.hypot(cell.x - x, cell.y - y) / (lanternRadius + 1));
      const at = 4 * (cell.y * light.width + cell.x);
      light.data.set(light.data.subarray(at, at + 3).map((channel) => channel + glow), at);
    }
    paint(this.light, light);
    this.light.setFilter(Phaser.Textures.FilterMode.LINEAR);
  }
}

class Dungeon extends Phaser.Scene {
  private floor!: Floor;

  constructor(private readonly kit: Kit) {
    super();
  }

  create(): void {
    this.floor = new Floor(this, this.levelAt(1));
    addEventListener("keydown", ({ key }) => {
      const step = steps[key];
      if (step) {
        this.floor.walk(step);
        this.takeStairs();
      }
    });
  }

  override update(milliseconds: number): void {
    this.floor.animate(milliseconds / 1000);
  }

  private levelAt(depth: number): Level {
    // The layout follows from the seed, so each depth needs its own.
    const seed = `${options.get("seed") ?? "7"}-${depth}`;
    return this.kit.generate({ preset: options.get("preset") ?? "snap", seed, depth });
  }

  private takeStairs(): void {
    const { level, player } = this.floor;
    if (player.x === level.exit?.x && player.y === level.exit.y) {
      const next = this.levelAt(level.depth + 1);
      this.floor.destroy();
      this.floor = new Floor(this, next);
    }
  }
}

function showFailure(failure: unknown): void {
  document.querySelector("#failure")?.replaceChildren(String(failure));
}

addEventListener("error", ({ error }) => showFailure(error));
openKit(options.get("kit") ?? "game.kit").then(
  (kit) => new Phaser.Game({ scene: new Dungeon(kit), pixelArt: true, scale: { mode: Phaser.Scale.RESIZE } }),
  showFailure,
);
