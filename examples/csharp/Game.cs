// Walks through endless levels with the arrow keys. Usage: Game.exe [KIT [PRESET [SEED]]]

using System;
using System.Diagnostics;
using System.Drawing;
using System.Drawing.Drawing2D;
using System.Drawing.Imaging;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Windows.Forms;
using Mattock;

sealed class Game : Form
{
    const int Zoom = 2;
    const int LanternRadius = 9;
    static readonly Color Lantern = Color.FromArgb(208, 184, 144);
    static readonly Color Remembered = Color.FromArgb(72, 76, 104);

    readonly Kit kit;
    readonly string preset, seed;
    readonly Bitmap scene = new Bitmap(480, 320);
    readonly Stopwatch clock = Stopwatch.StartNew();
    readonly Timer animation = new Timer { Interval = 100, Enabled = true };

    Level level;
    Cell player;
    Cell[] seen;
    Image sheet;
    // A pixel for each cell, by which the picture is multiplied: black until the cell has been seen.
    Bitmap shades;

    [STAThread]
    static int Main(string[] arguments)
    {
        Func<int, string> argument = arguments.ElementAtOrDefault;
        try
        {
            using (var kit = new Kit(File.ReadAllBytes(argument(0) ?? "game.kit")))
                Application.Run(new Game(kit, argument(1) ?? "snap", argument(2) ?? "7"));
            return 0;
        }
        catch (Exception failure) when (failure is MattockException || failure is IOException)
        {
            Console.Error.WriteLine(failure.Message);
            return 1;
        }
    }

    Game(Kit kit, string preset, string seed)
    {
        this.kit = kit;
        this.preset = preset;
        this.seed = seed;
        FormBorderStyle = FormBorderStyle.FixedSingle;
        MaximizeBox = false;
        ClientSize = new Size(scene.Width * Zoom, scene.Height * Zoom);
        SetStyle(ControlStyles.Opaque | ControlStyles.OptimizedDoubleBuffer, true);
        animation.Tick += (sender, tick) => Invalidate();
        EnterLevel(1);
    }

    void EnterLevel(int depth)
    {
        // The seed decides the layout, so each depth has its own.
        Level next = kit.Generate(Request.Preset(preset, $"{seed}-{depth}").AtDepth(depth));
        level?.Dispose();
        sheet?.Dispose();
        shades?.Dispose();
        level = next;
        player = level.Start.Value;
        seen = new Cell[0];
        sheet = Image.FromStream(new MemoryStream(level.SheetPng()));
        shades = new Bitmap(level.Width, level.Height);
        LookAround();
    }

    // Dims what was seen before, and lights what is in sight now.
    void LookAround()
    {
        foreach (Cell cell in seen) shades.SetPixel(cell.X, cell.Y, Remembered);
        seen = level.Sight(player);
        foreach (Cell cell in seen)
        {
            int dx = cell.X - player.X, dy = cell.Y - player.Y;
            double reach = Math.Max(0, 1 - (double)(dx * dx + dy * dy) / (LanternRadius * LanternRadius));
            Func<int, int, int, int> mix = (cast, carried, least) =>
                Math.Max(least, Math.Min(255, cast + (int)(carried * reach * reach)));
            Rgb light = level.Light(cell);
            shades.SetPixel(cell.X, cell.Y, Color.FromArgb(mix(light.R, Lantern.R, Remembered.R),
                mix(light.G, Lantern.G, Remembered.G), mix(light.B, Lantern.B, Remembered.B)));
        }
        Text = $"Mattock csharp example: depth {level.Depth} at {player}";
        Invalidate();
    }

    protected override bool ProcessDialogKey(Keys key)
    {
        switch (key)
        {
            case Keys.Left: Step(player.Offset(-1, 0)); return true;
            case Keys.Right: Step(player.Offset(1, 0)); return true;
            case Keys.Up: Step(player.Offset(0, -1)); return true;
            case Keys.Down: Step(player.Offset(0, 1)); return true;
            default: return base.ProcessDialogKey(key);
        }
    }

    void Step(Cell next)
    {
        CellFlags flags = level.Flags(next);
        if ((flags & CellFlags.Blocked) == 0) player = next;
        else if ((flags & (CellFlags.Door | CellFlags.Secret)) != 0) level.SetDoor(next, open: true);

        if (player == level.Exit) EnterLevel(level.Depth + 1);
        else LookAround();
    }

    protected override void OnPaint(PaintEventArgs paint)
    {
        double seconds = clock.Elapsed.TotalSeconds;
        using (Graphics canvas = Begin(scene, InterpolationMode.NearestNeighbor))
        {
            canvas.Clear(Color.FromArgb(level.Background.R, level.Background.G, level.Background.B));
            DrawLayers(canvas, 0, level.EntityLayer, seconds);
            foreach (Entity entity in level.Entities) DrawSprite(canvas, entity.Sprite(seconds), entity.Area);
            DrawSprite(canvas, level.ThemeSprite("player", seconds), new CellRect(player.X, player.Y, 1, 1));
            DrawLayers(canvas, level.EntityLayer, level.LayerCount, seconds);
        }
        ShadeScene();
        paint.Graphics.InterpolationMode = InterpolationMode.NearestNeighbor;
        paint.Graphics.PixelOffsetMode = PixelOffsetMode.Half;
        paint.Graphics.DrawImage(scene, ClientRectangle);
    }

    // For drawing in the level's pixels, with the player in the middle.
    Graphics Begin(Bitmap target, InterpolationMode scaling)
    {
        Graphics canvas = Graphics.FromImage(target);
        canvas.InterpolationMode = scaling;
        canvas.PixelOffsetMode = PixelOffsetMode.Half;
        int side = level.SpriteSize;
        canvas.TranslateTransform((target.Width - side) / 2 - player.X * side,
            (target.Height - side) / 2 - player.Y * side);
        return canvas;
    }

    void DrawLayers(Graphics canvas, int first, int end, double seconds)
    {
        int reach = scene.Width / 2 / level.SpriteSize + 1;
        for (int layer = first; layer < end; layer++)
            for (int y = player.Y - reach; y <= player.Y + reach; y++)
                for (int x = player.X - reach; x <= player.X + reach; x++)
                    DrawSprite(canvas, level.Sprite(layer, new Cell(x, y), seconds), new CellRect(x, y, 1, 1));
    }

    void DrawSprite(Graphics canvas, int sprite, CellRect area)
    {
        if (sprite < 0) return;
        int side = level.SpriteSize, columns = level.SheetColumns;
        int size = Math.Min(area.Width, area.Height) * side;
        var from = new Rectangle(sprite % columns * side, sprite / columns * side, side, side);
        var to = new Rectangle(area.X * side + (area.Width * side - size) / 2,
            area.Y * side + (area.Height * side - size) / 2, size, size);
        canvas.DrawImage(sheet, to, from, GraphicsUnit.Pixel);
    }

    // An engine has a blend mode that multiplies. System.Drawing has none, so this goes byte by byte.
    void ShadeScene()
    {
        using (var shade = new Bitmap(scene.Width, scene.Height))
        {
            using (Graphics canvas = Begin(shade, InterpolationMode.Bilinear))
            {
                canvas.Clear(Color.Black);
                canvas.DrawImage(shades, 0, 0, level.Width * level.SpriteSize, level.Height * level.SpriteSize);
            }
            WithBytes(shade, factors => WithBytes(scene, bytes =>
            {
                for (int index = 0; index < bytes.Length; index++)
                    bytes[index] = (byte)(bytes[index] * factors[index] / 255);
            }));
        }
    }

    static void WithBytes(Bitmap picture, Action<byte[]> use)
    {
        var whole = new Rectangle(Point.Empty, picture.Size);
        BitmapData locked = picture.LockBits(whole, ImageLockMode.ReadWrite, PixelFormat.Format32bppArgb);
        var bytes = new byte[locked.Stride * locked.Height];
        Marshal.Copy(locked.Scan0, bytes, 0, bytes.Length);
        use(bytes);
        Marshal.Copy(bytes, 0, locked.Scan0, bytes.Length);
        picture.UnlockBits(locked);
    }
}
