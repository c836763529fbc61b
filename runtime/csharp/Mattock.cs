// libmattock for C#. Add this one file to a Unity, Godot or .NET project, and put the native library where that
// looks for one. mattock.h has the rules in full.
//
//     using (var kit = new Kit(File.ReadAllBytes("game.kit")))
//     using (Level level = kit.Generate(Request.Preset("snap", "7").AtDepth(3)))
//     {
//         foreach (CellRect wall in level.Collision()) { ... }
//     }
//
// Cells count from 0, 0 at the top left, with y going down. Arrays, text and values are copies, and are yours.
// Any number of threads can share a Kit; a Level is for one thread at a time.

#if NETCOREAPP || UNITY_2020_2_OR_NEWER
// Older compilers know no nullable annotations, so the comments say what can be null.
#pragma warning disable 8600, 8603, 8604, 8618, 8625, 8765
#endif

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Mattock
{
    /// <summary>A damaged kit, or a request that cannot be met. The message is the library's sentence.</summary>
    public sealed class MattockException : Exception
    {
        internal MattockException(string message) : base(message) { }
    }

    /// <summary>What <c>mattock export --kit</c> writes: all that it takes to make a project's levels.</summary>
    public sealed class Kit : IDisposable
    {
        readonly KitHandle handle;

        /// <summary>Checks and copies the bytes of a kit.</summary>
        /// <exception cref="MattockException">They are not a kit, or it is damaged.</exception>
        public Kit(byte[] bytes)
        {
            if (bytes == null) throw new ArgumentNullException(nameof(bytes));
            IntPtr error;
            IntPtr kit = Native.mattock_open(bytes, (UIntPtr)bytes.Length, out error);
            if (kit == IntPtr.Zero) throw Native.Failure(error);
            handle = new KitHandle(kit);
        }

        /// <summary>That of the native library, such as "1.0.0".</summary>
        public static string LibraryVersion => Native.Text(Native.mattock_version());

        /// <summary>A file of the kit, or null. "kit.json" lists its presets, campaigns and themes.</summary>
        public byte[] File(string path)
        {
            UIntPtr size;
            IntPtr file = Native.mattock_kit_file(handle, Native.Utf8(path, nameof(path)), out size);
            return handle.Outlive(Native.Bytes(file, (int)size));
        }

        /// <summary>Makes a level. The same request gives the same level on every machine.</summary>
        /// <exception cref="MattockException">The request cannot be met.</exception>
        public Level Generate(Request request)
        {
            IntPtr error;
            IntPtr level = Native.mattock_generate(handle, Utf8(request), out error);
            if (level == IntPtr.Zero) throw Native.Failure(error);
            return new Level(new LevelHandle(level));
        }

        /// <summary>The same as JSON, with the members "level" and "art", and "files" if it needs any.</summary>
        /// <exception cref="MattockException">The request cannot be met.</exception>
        public string GenerateJson(Request request)
        {
            string answer = Native.TakeText(Native.mattock_generate_json(handle, Utf8(request)));
            if (answer == null) throw new OutOfMemoryException();
            if (answer.StartsWith("{\"error\"", StringComparison.Ordinal))
            {
                // This fails alike, but with a sentence that takes no JSON parser to read.
                Generate(request).Dispose();
                throw new MattockException(answer);
            }
            return answer;
        }

        /// <summary>Frees the kit. Its levels stay usable.</summary>
        public void Dispose() => handle.Dispose();

        static byte[] Utf8(Request request) => Native.Utf8(request?.ToString(), nameof(request));
    }

    /// <summary>How large a campaign's dungeons are.</summary>
    public enum Difficulty
    {
        /// <summary>As the campaign has them for "easy".</summary>
        Easy,
        /// <summary>The default.</summary>
        Normal,
        /// <summary>As the campaign has them for "hard".</summary>
        Hard
    }

    /// <summary>Which level to make. It never changes: each method gives a new request.</summary>
    public sealed class Request
    {
        static readonly Request Empty = new Request(JsonObject.Empty, JsonObject.Empty);

        readonly JsonObject members;
        readonly JsonObject parameters;

        Request(JsonObject members, JsonObject parameters)
        {
            this.members = members;
            this.parameters = parameters;
        }

        /// <summary>A level of one of the project's presets. A seed is any text.</summary>
        public static Request Preset(string name, string seed) => Empty.With("preset", Quote(name)).WithSeed(seed);

        /// <summary>A level from a generator's defaults.</summary>
        public static Request Generator(string id, string seed) => Empty.With("generator", Quote(id)).WithSeed(seed);

        /// <summary>The dungeon of a campaign at a depth, from 1.</summary>
        public static Request Campaign(string name, int depth) => Empty.With("campaign", Quote(name)).AtDepth(depth);

        /// <summary>One of a campaign's lands, from 1.</summary>
        public static Request Land(string campaign, int land) =>
            Empty.With("campaign", Quote(campaign)).With("land", Spell(land));

        /// <summary>A campaign's village.</summary>
        public static Request Village(string campaign) =>
            Empty.With("campaign", Quote(campaign)).With("village", Spell(true));

        /// <summary>The same at another depth, from 1. For a preset, that changes what is in the level, and
        /// seldom its layout: give each depth a seed of its own.</summary>
        public Request AtDepth(int depth) => With("depth", Spell(depth));

        /// <summary>The same with another seed. For a campaign, it stands in for the campaign's own.</summary>
        public Request WithSeed(string seed) => With("seed", Quote(seed));

        /// <summary>For a campaign.</summary>
        public Request WithDifficulty(Difficulty difficulty) =>
            With("difficulty", Quote(difficulty.ToString().ToLowerInvariant()));

        /// <summary>Has <see cref="Kit.GenerateJson"/> add a picture of the light.</summary>
        public Request WithLight() => With("light", Spell(true));

        /// <summary>Changes a parameter of the preset or generator, as <c>--set</c> does.</summary>
        public Request Set(string name, string value) => WithParameter(name, Quote(value));

        /// <summary>Changes a parameter that is a number.</summary>
        public Request Set(string name, int value) => WithParameter(name, Spell(value));

        /// <summary>Changes a parameter that is on or off.</summary>
        public Request Set(string name, bool value) => WithParameter(name, Spell(value));

        /// <summary>The JSON that the library is given.</summary>
        public override string ToString() =>
            (parameters == JsonObject.Empty ? members : members.With("set", parameters.ToString())).ToString();

        Request With(string name, string json) => new Request(members.With(name, json), parameters);

        Request WithParameter(string name, string json) => new Request(members, parameters.With(name, json));

        static string Spell(int number) => number.ToString(CultureInfo.InvariantCulture);

        static string Spell(bool flag) => flag ? "true" : "false";

        static string Quote(string text)
        {
            if (text == null) throw new ArgumentNullException(nameof(text), "A request cannot hold null.");
            var json = new StringBuilder("\"");
            foreach (char letter in text)
            {
                if (letter < ' ' || letter == '"' || letter == '\\')
                    json.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture));
                else
                    json.Append(letter);
            }
            return json.Append('"').ToString();
        }

        sealed class JsonObject
        {
            public static readonly JsonObject Empty = new JsonObject();

            readonly SortedList<string, string> members = new SortedList<string, string>(StringComparer.Ordinal);

            public JsonObject With(string name, string json)
            {
                var copy = new JsonObject();
                foreach (KeyValuePair<string, string> member in members) copy.members[member.Key] = member.Value;
                copy.members[Quote(name)] = json;
                return copy;
            }

            public override string ToString() =>
                "{" + string.Join(", ", members.Select(member => member.Key + ": " + member.Value)) + "}";
        }
    }

    /// <summary>A level: its cells, sprites and entities, and which of its doors are open.</summary>
    public sealed class Level : IDisposable
    {
        readonly LevelHandle handle;
        IReadOnlyList<Entity> entities;

        internal Level(LevelHandle handle)
        {
            this.handle = handle;
        }

        /// <summary>Frees the level. It and its entities then throw ObjectDisposedException.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>The level file. It shows the level as it was made, whatever has been opened since.</summary>
        public string LevelJson() => Text(Native.mattock_level_json(handle));

        /// <summary>The art file, likewise.</summary>
        public string ArtJson() => Text(Native.mattock_art_json(handle));

        /// <summary>A member of the level file, such as "rooms", "links", "regions" or "ambient".</summary>
        public Value Member(string name) => Copy(Native.mattock_level_member(handle, Native.Utf8(name, nameof(name))));

        /// <summary>In cells.</summary>
        public int Width => Native.mattock_width(handle);

        /// <summary>In cells.</summary>
        public int Height => Native.mattock_height(handle);

        /// <summary>How deep it lies, from 1.</summary>
        public int Depth => Native.mattock_depth(handle);

        /// <summary>Where the player arrives, if the level says.</summary>
        public Cell? Start
        {
            get
            {
                Cell cell;
                return Native.mattock_start(handle, out cell) != 0 ? cell : (Cell?)null;
            }
        }

        /// <summary>The stairs down, if there are any.</summary>
        public Cell? Exit
        {
            get
            {
                Cell cell;
                return Native.mattock_exit(handle, out cell) != 0 ? cell : (Cell?)null;
            }
        }

        // ---- Cells ----

        /// <summary>What holds for a cell now. Outside the level is void.</summary>
        public CellFlags Flags(Cell cell) => (CellFlags)Native.mattock_cell(handle, cell.X, cell.Y);

        /// <summary>The name of a cell's tile, such as "floor".</summary>
        public string Tile(Cell cell) => Text(Native.mattock_tile(handle, cell.X, cell.Y));

        /// <summary>One of the designer's fields of a cell's tile.</summary>
        public Value TileField(Cell cell, string name) =>
            Copy(Native.mattock_tile_field(handle, cell.X, cell.Y, Native.Utf8(name, nameof(name))));

        /// <summary>Opens or shuts a door, all across it, and so changes its flags, its sprites, sight and light.
        /// A secret one is revealed. False if there is no door.</summary>
        public bool SetDoor(Cell cell, bool open) => Native.mattock_set_door(handle, cell.X, cell.Y, open ? 1 : 0) != 0;

        /// <summary>Shows the secret door or the hidden entities at a cell. False if there were none.</summary>
        public bool Reveal(Cell cell) => Native.mattock_reveal(handle, cell.X, cell.Y) != 0;

        /// <summary>The cells of the doors that are not secret.</summary>
        public Cell[] Doors() => Collect<Cell>(cells => Native.mattock_doors(handle, cells, cells.Length));

        /// <summary>For a physics engine: rectangles over the cells that are neither walkable nor void.</summary>
        public CellRect[] Collision() =>
            Collect<CellRect>(areas => Native.mattock_collision(handle, areas, areas.Length));

        /// <summary>What else stops a walker, but for doors: solid entities, and void beside the floor.</summary>
        public CellRect[] Obstacles() =>
            Collect<CellRect>(areas => Native.mattock_obstacles(handle, areas, areas.Length));

        /// <summary>The loops of grid corners that cast shadows, but for doors. Each ends on its first.</summary>
        public Cell[][] Outlines() =>
            Enumerable.Range(0, Native.mattock_outline_count(handle))
                .Select(index => Collect<Cell>(cells => Native.mattock_outline(handle, index, cells, cells.Length)))
                .ToArray();

        // ---- Sprites ----

        /// <summary>The pixels to a sprite's side.</summary>
        public int SpriteSize => Native.mattock_sprite_size(handle);

        /// <summary>Sprite n is in column n % SheetColumns and row n / SheetColumns. -1 is no sprite.</summary>
        public int SheetColumns => Native.mattock_sheet_columns(handle);

        /// <summary>The same for levels of a kit that have the same sheet, so it can key a cache.</summary>
        public string SheetName => Text(Native.mattock_sheet_name(handle));

        /// <summary>The sheet as a PNG file.</summary>
        public byte[] SheetPng()
        {
            UIntPtr size;
            IntPtr png = Native.mattock_sheet_png(handle, out size);
            return handle.Outlive(Native.Bytes(png, (int)size));
        }

        /// <summary>The sheet, decoded.</summary>
        public Picture SheetPixels()
        {
            int width, height;
            IntPtr pixels = Native.mattock_sheet_pixels(handle, out width, out height);
            return handle.Outlive(new Picture(pixels, width, height));
        }

        /// <summary>The colour to clear to.</summary>
        public Rgb Background => new Rgb(Native.mattock_background(handle));

        /// <summary>How many layers of sprites there are. The first is the lowest.</summary>
        public int LayerCount => Native.mattock_layer_count(handle);

        /// <summary>Draw the layers below this one, then the entities, then the rest.</summary>
        public int EntityLayer => Native.mattock_entity_layer(handle);

        /// <summary>What a cell shows at a time, by which water and the like are animated; or -1.</summary>
        public int Sprite(int layer, Cell cell, double seconds = 0) =>
            Native.mattock_sprite(handle, layer, cell.X, cell.Y, seconds);

        /// <summary>The same for every cell of a layer, in reading order. Empty if there is no such layer.</summary>
        public int[] Layer(int layer, double seconds = 0) =>
            Collect<int>(all => Native.mattock_layer(handle, layer, seconds, all, all.Length), Width * Height);

        /// <summary>The same into an array of yours, so that a frame makes no garbage. It fills in as many as
        /// fit, and returns how many there are.</summary>
        public int CopyLayer(int layer, double seconds, int[] sprites)
        {
            if (sprites == null) throw new ArgumentNullException(nameof(sprites));
            return Native.mattock_layer(handle, layer, seconds, sprites, sprites.Length);
        }

        /// <summary>The theme's sprite for a KIND or a KIND/TYPE, such as "player"; or -1.</summary>
        public int ThemeSprite(string name, double seconds = 0) =>
            Native.mattock_theme_sprite(handle, Native.Utf8(name, nameof(name)), seconds);

        // ---- Entities ----

        /// <summary>In drawing order, with the start and the exit.</summary>
        public IReadOnlyList<Entity> Entities => entities ?? (entities = ReadEntities());

        IReadOnlyList<Entity> ReadEntities() =>
            Enumerable.Range(0, Native.mattock_entity_count(handle)).Select(index => new Entity(handle, index))
                .ToList().AsReadOnly();

        // ---- Sight, light and paths ----

        /// <summary>The cells seen from one, in reading order. A radius of 0 has no limit.</summary>
        public Cell[] Sight(Cell eye, int radius = 0) =>
            Collect<Cell>(cells => Native.mattock_sight(handle, eye.X, eye.Y, radius, cells, cells.Length));

        /// <summary>The cells of a shortest walk, both ends included; empty if there is none. A step goes to any
        /// of 8 neighbours, but cuts no corner. It leads through all doors.</summary>
        public Cell[] Path(Cell from, Cell to) =>
            Collect<Cell>(cells => Native.mattock_path(handle, ref from, ref to, cells, cells.Length));

        /// <summary>The light on a cell: the level's ambient, and what its lights add.</summary>
        public Rgb Light(Cell cell) => new Rgb(Native.mattock_light(handle, cell.X, cell.Y));

        /// <summary>The same with a pixel for each cell. Stretch it smoothly over the level, and multiply.</summary>
        public Picture LightPixels() => handle.Outlive(new Picture(Native.mattock_light_pixels(handle), Width, Height));

        string Text(IntPtr text) => handle.Outlive(Native.Text(text));

        Value Copy(IntPtr value) => handle.Outlive(Value.Copy(value));

        // To count first would do the work twice, so this guesses, and asks again only if there are more.
        static T[] Collect<T>(Func<T[], int> fill, int guess = 256)
        {
            var items = new T[guess];
            int count = fill(items);
            Array.Resize(ref items, count);
            if (count > guess) fill(items);
            return items;
        }
    }

    /// <summary>What holds for a cell.</summary>
    [Flags]
    public enum CellFlags
    {
        /// <summary>None of the others.</summary>
        None = 0,
        /// <summary>Nobody can step there now: a wall, the void, a solid entity or a shut door.</summary>
        Blocked = 1,
        /// <summary>It stops sight and light now.</summary>
        Opaque = 2,
        /// <summary>Its tile is, as that of any door is.</summary>
        Walkable = 4,
        /// <summary>There is nothing there.</summary>
        Void = 8,
        /// <summary>Shut or open, but not secret.</summary>
        Door = 16,
        /// <summary>A door that looks like wall until it is revealed.</summary>
        Secret = 32,
        /// <summary>A door with a lock or a gate. Your game decides when it opens.</summary>
        Locked = 64
    }

    /// <summary>A monster, an item, a light, or one of the designer's own kinds.</summary>
    public sealed class Entity
    {
        readonly LevelHandle level;
        readonly int index;
        Value fields;

        internal Entity(LevelHandle level, int index)
        {
            this.level = level;
            this.index = index;
            NativeEntity entity = Read();
            Kind = Native.Text(entity.kind);
            Type = Native.Text(entity.type);
            Id = Native.Text(entity.id);
            Facing = Native.Text(entity.facing);
            Area = new CellRect(entity.x, entity.y, entity.width, entity.height);
            GC.KeepAlive(level);
        }

        /// <summary>Such as "monster".</summary>
        public string Kind { get; }

        /// <summary>Such as "rat"; or empty.</summary>
        public string Type { get; }

        /// <summary>What the fields of other entities call it; or empty.</summary>
        public string Id { get; }

        /// <summary>"n", "e", "s" or "w"; or empty.</summary>
        public string Facing { get; }

        /// <summary>The cells that it covers. Its sprite is the largest square in the middle of those.</summary>
        public CellRect Area { get; }

        /// <summary>The top left one of those.</summary>
        public Cell Cell => new Cell(Area.X, Area.Y);

        /// <summary>True until <see cref="Level.Reveal"/> shows it.</summary>
        public bool IsHidden => Read().hidden != 0;

        /// <summary>The designer's fields and the kind's own, such as a lock's "key" or a light's "radius".</summary>
        public Value Fields =>
            fields ?? (fields = level.Outlive(Value.Copy(Native.mattock_entity_fields(level, index))));

        /// <summary>One of those.</summary>
        public Value Field(string name) =>
            level.Outlive(Value.Copy(Native.mattock_entity_field(level, index, Native.Utf8(name, nameof(name)))));

        /// <summary>-1 while it is hidden, and for a prop, whose picture is in the layers.</summary>
        public int Sprite(double seconds = 0) => Native.mattock_entity_sprite(level, index, seconds);

        NativeEntity Read()
        {
            NativeEntity entity;
            if (Native.mattock_entity_get(level, index, out entity) == 0) throw new OutOfMemoryException();
            return entity;
        }
    }

    /// <summary>What a <see cref="Value"/> holds.</summary>
    public enum ValueKind
    {
        /// <summary>It is not there.</summary>
        None,
        /// <summary>True or false.</summary>
        Flag,
        /// <summary>Whole or not.</summary>
        Number,
        /// <summary>Also a choice, a colour as "#rrggbb", or a reference as an entity's id.</summary>
        Text,
        /// <summary>Also a point, as two numbers.</summary>
        List,
        /// <summary>Members, sorted by name.</summary>
        Object
    }

    /// <summary>What a file would spell in JSON. One that is not there is of the kind None, and never null, so
    /// look-ups can be chained: <c>entity.Field("patrol")[0].Cell</c>. To enumerate it gives its items.</summary>
    public sealed class Value : IReadOnlyList<Value>
    {
        static readonly Value None = new Value(IntPtr.Zero);

        readonly Value[] items;
        readonly string[] names;

        Value(IntPtr value)
        {
            Kind = (ValueKind)Native.mattock_type(value);
            Number = Native.mattock_number(value);
            Text = Native.Text(Native.mattock_text(value));
            items = new Value[Native.mattock_count(value)];
            names = new string[Kind == ValueKind.Object ? items.Length : 0];
            for (int index = 0; index < items.Length; index++) items[index] = Copy(Native.mattock_item(value, index));
            for (int index = 0; index < names.Length; index++)
                names[index] = Native.Text(Native.mattock_member_name(value, index));
        }

        internal static Value Copy(IntPtr value) => value == IntPtr.Zero ? None : new Value(value);

        /// <summary>What it holds.</summary>
        public ValueKind Kind { get; }

        /// <summary>1 or 0 for a flag, and 0 for anything else that is no number.</summary>
        public double Number { get; }

        /// <summary>That without its fraction.</summary>
        public int Integer => (int)Number;

        /// <summary>Whether that is other than 0.</summary>
        public bool Flag => Number != 0;

        /// <summary>Null unless it is text.</summary>
        public string Text { get; }

        /// <summary>Null unless it is a point.</summary>
        public Cell? Cell =>
            Kind == ValueKind.List && Count == 2 && items.All(item => item.Kind == ValueKind.Number)
                ? new Cell(items[0].Integer, items[1].Integer)
                : (Cell?)null;

        /// <summary>Of a list's items or an object's members.</summary>
        public int Count => items.Length;

        /// <summary>Those of an object's members, in their order.</summary>
        public IReadOnlyList<string> Names => Array.AsReadOnly(names);

        /// <summary>An item or a member, from 0.</summary>
        public Value this[int index] => index >= 0 && index < items.Length ? items[index] : None;

        /// <summary>A member of an object.</summary>
        public Value this[string name] => this[Array.IndexOf(names, name)];

        /// <summary>Goes through the items or the members.</summary>
        public IEnumerator<Value> GetEnumerator() => ((IEnumerable<Value>)items).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => items.GetEnumerator();
    }

    // The plain types have names that neither Unity nor Godot uses, so that `using Mattock;` makes none ambiguous.

    /// <summary>A cell, or a corner of the grid.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Cell : IEquatable<Cell>
    {
        /// <summary>From 0 at the left.</summary>
        public readonly int X;
        /// <summary>From 0 at the top.</summary>
        public readonly int Y;

        /// <summary>By its column and row.</summary>
        public Cell(int x, int y)
        {
            X = x;
            Y = y;
        }

        /// <summary>The cell so many to the right and so many down.</summary>
        public Cell Offset(int right, int down) => new Cell(X + right, Y + down);

        /// <inheritdoc/>
        public bool Equals(Cell other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Cell && Equals((Cell)obj);

        /// <inheritdoc/>
        public override int GetHashCode() => (Y << 16) ^ X;

        /// <summary>Such as "3,4".</summary>
        public override string ToString() => string.Format(CultureInfo.InvariantCulture, "{0},{1}", X, Y);

        /// <summary>Whether they are the same cell.</summary>
        public static bool operator ==(Cell left, Cell right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Cell left, Cell right) => !left.Equals(right);
    }

    /// <summary>A rectangle of cells.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct CellRect
    {
        /// <summary>Its first column.</summary>
        public readonly int X;
        /// <summary>Its first row.</summary>
        public readonly int Y;
        /// <summary>In cells.</summary>
        public readonly int Width;
        /// <summary>In cells.</summary>
        public readonly int Height;

        /// <summary>By its top left cell and its size.</summary>
        public CellRect(int x, int y, int width, int height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        /// <summary>Whether a cell is one of those that it covers.</summary>
        public bool Contains(Cell cell) => cell.X >= X && cell.X < X + Width && cell.Y >= Y && cell.Y < Y + Height;
    }

    /// <summary>A colour.</summary>
    public struct Rgb
    {
        /// <summary>Red.</summary>
        public readonly byte R;
        /// <summary>Green.</summary>
        public readonly byte G;
        /// <summary>Blue.</summary>
        public readonly byte B;

        internal Rgb(int packed)
        {
            R = (byte)((packed >> 16) & 255);
            G = (byte)((packed >> 8) & 255);
            B = (byte)(packed & 255);
        }
    }

    /// <summary>Pixels, ready for a texture.</summary>
    public sealed class Picture
    {
        internal Picture(IntPtr pixels, int width, int height)
        {
            if (pixels == IntPtr.Zero) throw new OutOfMemoryException();
            Width = width;
            Height = height;
            Rgba = Native.Bytes(pixels, width * height * 4);
        }

        /// <summary>In pixels.</summary>
        public int Width { get; }

        /// <summary>In pixels.</summary>
        public int Height { get; }

        /// <summary>Rows from the top, with red, green, blue and alpha for each pixel, not premultiplied.</summary>
        public byte[] Rgba { get; }
    }

    // ---- The C interface ----

    abstract class Handle : SafeHandle
    {
        protected Handle(IntPtr pointer) : base(IntPtr.Zero, true)
        {
            SetHandle(pointer);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        // Wraps the copying of memory that the handle owns, which the garbage collector could otherwise free
        // between the call that gave the pointer and the end of the copy.
        public T Outlive<T>(T copy)
        {
            GC.KeepAlive(this);
            return copy;
        }
    }

    sealed class KitHandle : Handle
    {
        public KitHandle(IntPtr kit) : base(kit) { }

        protected override bool ReleaseHandle()
        {
            Native.mattock_close(handle);
            return true;
        }
    }

    sealed class LevelHandle : Handle
    {
        public LevelHandle(IntPtr level) : base(level) { }

        protected override bool ReleaseHandle()
        {
            Native.mattock_release(handle);
            return true;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeEntity
    {
        public IntPtr kind, type, id, facing;
        public int x, y, width, height, hidden;
    }

    static class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "mattock";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

#if GODOT && NETCOREAPP && !MATTOCK_NO_RESOLVER
        // Godot 4 loads a game's assembly from memory, so .NET does not know to look for a library beside it.
        // An assembly can have only one resolver: if yours has its own, define MATTOCK_NO_RESOLVER.
        static Native() => NativeLibrary.SetDllImportResolver(typeof(Native).Assembly, (name, assembly, paths) =>
        {
            string file = OperatingSystem.IsWindows() ? "mattock.dll"
                : OperatingSystem.IsMacOS() ? "libmattock.dylib" : "libmattock.so";
            string path = System.IO.Path.Combine(AppContext.BaseDirectory, file);
            return name == Library && System.IO.File.Exists(path) ? NativeLibrary.Load(path) : IntPtr.Zero;
        });
#endif

        // Text crosses as bytes, since older runtimes marshal a string in the system's code page.
        public static byte[] Utf8(string text, string parameter)
        {
            if (text == null) throw new ArgumentNullException(parameter);
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("It holds a zero character.", parameter);
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        public static byte[] Bytes(IntPtr bytes, int size)
        {
            if (bytes == IntPtr.Zero) return null;
            var copy = new byte[size];
            Marshal.Copy(bytes, copy, 0, size);
            return copy;
        }

        public static string Text(IntPtr text)
        {
            if (text == IntPtr.Zero) return null;
            int size = 0;
            while (Marshal.ReadByte(text, size) != 0) size++;
            return Encoding.UTF8.GetString(Bytes(text, size));
        }

        public static string TakeText(IntPtr text)
        {
            try
            {
                return Text(text);
            }
            finally
            {
                mattock_free(text);
            }
        }

        public static MattockException Failure(IntPtr error) =>
            new MattockException(TakeText(error) ?? "there is not enough memory");

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_version();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_open(byte[] bytes, UIntPtr size, out IntPtr error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void mattock_close(IntPtr kit);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void mattock_free(IntPtr text);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_kit_file(KitHandle kit, byte[] path, out UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_generate_json(KitHandle kit, byte[] request);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_generate(KitHandle kit, byte[] request, out IntPtr error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void mattock_release(IntPtr level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_level_json(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_art_json(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_width(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_height(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_depth(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_start(LevelHandle level, out Cell cell);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_exit(LevelHandle level, out Cell cell);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_cell(LevelHandle level, int x, int y);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_tile(LevelHandle level, int x, int y);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_set_door(LevelHandle level, int x, int y, int open);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_reveal(LevelHandle level, int x, int y);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_doors(LevelHandle level, [Out] Cell[] cells, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_collision(LevelHandle level, [Out] CellRect[] areas, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_obstacles(LevelHandle level, [Out] CellRect[] areas, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_outline_count(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_outline(LevelHandle level, int index, [Out] Cell[] corners, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_sprite_size(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_sheet_columns(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_sheet_name(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_sheet_png(LevelHandle level, out UIntPtr size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_sheet_pixels(LevelHandle level, out int width, out int height);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_background(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_layer_count(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_entity_layer(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_sprite(LevelHandle level, int layer, int x, int y, double seconds);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_layer(
            LevelHandle level, int layer, double seconds, [Out] int[] sprites, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_theme_sprite(LevelHandle level, byte[] name, double seconds);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_entity_count(LevelHandle level);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_entity_get(LevelHandle level, int index, out NativeEntity entity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_entity_sprite(LevelHandle level, int index, double seconds);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_entity_fields(LevelHandle level, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_entity_field(LevelHandle level, int index, byte[] name);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_tile_field(LevelHandle level, int x, int y, byte[] name);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_level_member(LevelHandle level, byte[] name);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_type(IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern double mattock_number(IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_text(IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_count(IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_item(IntPtr value, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_member_name(IntPtr value, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_sight(
            LevelHandle level, int x, int y, int radius, [Out] Cell[] cells, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_path(
            LevelHandle level, ref Cell from, ref Cell to, [Out] Cell[] cells, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int mattock_light(LevelHandle level, int x, int y);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr mattock_light_pixels(LevelHandle level);
    }
}
