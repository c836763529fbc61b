// Uses every member of Mattock.cs against the real library, in the folder that tests/csharp/run prepares.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Mattock;

static class WrapperTest
{
    const string OddSeed = "Grüße \"龍\" \\ 🗝";
    static readonly Kit Starter = new Kit(File.ReadAllBytes("starter.kit"));
    static readonly Kit Station = new Kit(File.ReadAllBytes("station.kit"));
    static readonly Request Snap = Request.Preset("snap", "7");
    static readonly Cell Outside = new Cell(-1, -1);

    static int Main()
    {
        Action[] tests =
        {
            TheWholeHeaderIsWrapped, RequestsMeanTheSameInAnyCulture, EveryKindOfRequestIsMet, FailuresHaveSentences,
            KitsGiveTheirFiles, CellsAgreeWithTheLevelFile, DoorsOpenAndShut, SecretsAreRevealed, SpritesFitTheSheet,
            EntitiesHaveFields, SightLightAndPathsAnswer, DisposalIsSafe, ThreadsShareAKit
        };
        int failed = 0;
        foreach (Action test in tests)
        {
            try
            {
                test();
            }
            catch (Exception failure)
            {
                Console.WriteLine($"{test.Method.Name}: {failure}");
                failed++;
            }
        }
        string runtime = Type.GetType("Mono.Runtime") != null ? "Mono" : ".NET";
        Console.WriteLine($"Mattock.cs under {runtime}: {tests.Length - failed} passed, {failed} failed");
        return failed == 0 ? 0 : 1;
    }

    static void Check(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"line {line} does not hold");
    }

    static void Same<T>(T found, T wanted, [CallerLineNumber] int line = 0)
    {
        if (!Equals(found, wanted)) throw new Exception($"line {line} found '{found}', and not '{wanted}'");
    }

    static string MessageOf<T>(Func<object> attempt, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            attempt();
        }
        catch (T failure)
        {
            return failure.Message;
        }
        throw new Exception($"line {line} throws no {typeof(T).Name}");
    }

    static IEnumerable<Cell> CellsOf(Level level) =>
        Enumerable.Range(0, level.Height).SelectMany(y => Enumerable.Range(0, level.Width).Select(x => new Cell(x, y)));

    static int[] SpritesAt(Level level, Cell cell) =>
        Enumerable.Range(0, level.LayerCount).Select(layer => level.Sprite(layer, cell)).ToArray();

    static void TheWholeHeaderIsWrapped()
    {
        string header = File.ReadAllText("mattock.h");
        Func<string, string[]> all = pattern =>
            Regex.Matches(header, pattern, RegexOptions.Multiline).Cast<Match>()
                .Select(match => match.Groups[1].Value).ToArray();
        IEnumerable<string> imported = typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static)
            .Select(method => $"{method.Name} {method.GetParameters().Length}");
        IEnumerable<string> declared = all(@"^[a-z][a-z_* ]* (mattock_\w+\([^)]*)").Select(function =>
            $"{function.Split('(')[0]} {(function.EndsWith("(void") ? 0 : function.Split(',').Length)}");
        // A Value is a copy, and finds its own members.
        Same(string.Join(", ", declared.Except(imported)), "mattock_member 2");

        foreach (string[] flag in all(@"MATTOCK_(\w+ = \d+)").Select(text => text.Split(' ')))
            Same(((int)Enum.Parse(typeof(CellFlags), flag[0], true)).ToString(), flag[2]);
        Same(string.Join(", ", Enum.GetNames(typeof(ValueKind)).Select(name => "MATTOCK_" + name.ToUpperInvariant())),
            all(@"^enum \{ (MATTOCK_NONE.*) \}")[0]);
    }

    static void RequestsMeanTheSameInAnyCulture()
    {
        var odd = (CultureInfo)new CultureInfo("tr-TR").Clone();
        odd.NumberFormat.NegativeSign = "\u2212";
        CultureInfo usual = CultureInfo.CurrentCulture;
        CultureInfo.CurrentCulture = odd;
        try
        {
            Request request = Snap.WithSeed(OddSeed).AtDepth(9).AtDepth(3).Set("locks", 2).Set("variety", true);
            Level level = Starter.Generate(request);
            Check(level.LevelJson() == File.ReadAllText("wanted.json"));
            Same(level.Member("generator")["seed"].Text, OddSeed);
            Check(Starter.Generate(request.Set("locks", "2")).LevelJson() == level.LevelJson());
            Same(Snap.Set("a\n", -1).ToString(),
                @"{""preset"": ""snap"", ""seed"": ""7"", ""set"": {""a\u000a"": -1}}");
            Same(Outside.ToString(), "-1,-1");
            Same(Starter.Generate(Snap).Depth, 1);
        }
        finally
        {
            CultureInfo.CurrentCulture = usual;
        }
    }

    static void EveryKindOfRequestIsMet()
    {
        Same(Starter.Generate(Request.Generator("caves", "1")).Member("generator")["id"].Text, "caves");
        Request fourth = Request.Campaign("descent", 4);
        Same(Starter.Generate(fourth).Depth, 4);
        Request[] variants =
        {
            fourth.WithDifficulty(Difficulty.Easy), fourth.WithDifficulty(Difficulty.Normal),
            fourth.WithDifficulty(Difficulty.Hard), fourth.WithSeed("other"), Request.Village("descent"),
            Request.Land("thousand-dungeons", 1), Request.Land("thousand-dungeons", 2)
        };
        Same(variants.Select(request => Starter.Generate(request).LevelJson()).Distinct().Count(), variants.Length);
        Level village = Starter.Generate(Request.Village("descent"));
        Same(village.Exit, village.Member("exit").Cell);

        Level level = Starter.Generate(Snap);
        string answer = Starter.GenerateJson(Snap);
        Check(answer.Contains(level.LevelJson()) && answer.Contains(level.ArtJson()));
        Check(!answer.Contains("-light.png") && Starter.GenerateJson(Snap.WithLight()).Contains("-light.png"));
    }

    static void FailuresHaveSentences()
    {
        byte[] bytes = File.ReadAllBytes("starter.kit");
        bytes[bytes.Length / 2] ^= 1;
        Check(MessageOf<MattockException>(() => new Kit(bytes)).Contains("damaged"));
        Check(MessageOf<MattockException>(() => new Kit(new byte[0])).Contains("no bytes"));
        Request unknown = Request.Preset("höhle", "1");
        string sentence = MessageOf<MattockException>(() => Starter.Generate(unknown));
        Check(sentence.Contains("höhle"));
        Same(MessageOf<MattockException>(() => Starter.GenerateJson(unknown)), sentence);
        Check(MessageOf<MattockException>(() => Starter.Generate(Snap.Set("lokcs", 1))).Contains("lokcs"));
        MessageOf<ArgumentNullException>(() => new Kit(null));
        MessageOf<ArgumentNullException>(() => Starter.Generate(null));
        MessageOf<ArgumentNullException>(() => Request.Preset("snap", null));
        MessageOf<ArgumentException>(() => Starter.File("kit.json\0.png"));
    }

    static void KitsGiveTheirFiles()
    {
        Check(Regex.IsMatch(Kit.LibraryVersion, @"^\d+\.\d+\.\d+$"));
        Check(Encoding.UTF8.GetString(Starter.File("kit.json")).Contains("\"descent\""));
        Same(Starter.File("nothing"), null);
    }

    static void CellsAgreeWithTheLevelFile()
    {
        Level level = Station.Generate(Request.Preset("decks", "7"));
        Same(level.Width, level.Member("width").Integer);
        Same(level.Height, level.Member("rows").Count);
        Same(level.Start, level.Member("start").Cell);
        Same(level.Exit, level.Member("exit").Cell);
        Value rows = level.Member("rows"), legend = level.Member("legend");
        CellRect[] collision = level.Collision(), obstacles = level.Obstacles();
        foreach (Cell cell in CellsOf(level))
        {
            Value tile = legend[rows[cell.Y].Text.Substring(cell.X, 1)];
            CellFlags flags = level.Flags(cell);
            Same(level.Tile(cell), tile["tile"].Text);
            Same(flags.HasFlag(CellFlags.Walkable), tile["walkable"].Flag);
            Same(collision.Any(area => area.Contains(cell)), (flags & (CellFlags.Walkable | CellFlags.Void)) == 0);
            if (tile["tile"].Text == "floor")
                Same(obstacles.Any(area => area.Contains(cell)), flags.HasFlag(CellFlags.Blocked));
            Same(level.TileField(cell, "sound").Text, level.Tile(cell) == "grating" ? "clang" : null);
        }
        Check(obstacles.Length > 0);
        Same(level.Flags(Outside), CellFlags.Blocked | CellFlags.Opaque | CellFlags.Void);
        Cell[][] outlines = level.Outlines();
        Check(outlines.Length > 0 && outlines.All(loop => loop.Length > 4 && loop.First() == loop.Last()));
    }

    static void DoorsOpenAndShut()
    {
        Level level = Starter.Generate(Snap);
        Check(level.Doors().SequenceEqual(CellsOf(level).Where(cell => level.Flags(cell).HasFlag(CellFlags.Door))));
        Cell door = level.Entities.First(entity => entity.Kind == "lock").Cell;
        CellFlags open = CellFlags.Walkable | CellFlags.Door | CellFlags.Locked;
        int[] shut = SpritesAt(level, door);
        Same(level.Flags(door), open | CellFlags.Blocked | CellFlags.Opaque);
        Check(level.SetDoor(door, true));
        Same(level.Flags(door), open);
        Check(!SpritesAt(level, door).SequenceEqual(shut));
        Check(level.SetDoor(door, false) && SpritesAt(level, door).SequenceEqual(shut));
        Check(!level.SetDoor(level.Start.Value, true));
    }

    static void SecretsAreRevealed()
    {
        Level level = Starter.Generate(Request.Preset("flow-tomb", "7"));
        Entity secret = level.Entities.First(entity => entity.Kind == "secret");
        Check(secret.IsHidden && secret.Sprite() == -1 && level.Flags(secret.Cell).HasFlag(CellFlags.Secret));
        Check(level.Reveal(secret.Cell));
        Check(!secret.IsHidden && level.Doors().Contains(secret.Cell));
        Check(!level.Reveal(secret.Cell));
    }

    static void SpritesFitTheSheet()
    {
        Level level = Starter.Generate(Snap);
        Picture sheet = level.SheetPixels();
        Same(sheet.Width, level.SheetColumns * level.SpriteSize);
        Same(sheet.Rgba.Length, sheet.Width * sheet.Height * 4);
        Check(level.SheetPng().SequenceEqual(Starter.File(level.SheetName)));
        Rgb background = level.Background;
        Check(level.ArtJson().Contains($"\"background\": \"#{background.R:x2}{background.G:x2}{background.B:x2}\""));
        Check(level.EntityLayer > 0 && level.EntityLayer <= level.LayerCount);

        var copy = new int[level.Width * level.Height];
        for (int layer = 0; layer < level.LayerCount; layer++)
        {
            Same(level.CopyLayer(layer, 0.4, copy), copy.Length);
            Check(copy.SequenceEqual(level.Layer(layer, 0.4)));
            Check(copy.SequenceEqual(CellsOf(level).Select(cell => level.Sprite(layer, cell, 0.4))));
        }
        Check(Enumerable.Range(0, level.LayerCount)
            .Any(layer => !level.Layer(layer).SequenceEqual(level.Layer(layer, 0.4))));
        Same(level.Layer(level.LayerCount).Length, 0);
        Check(level.ThemeSprite("player") >= 0);
        Same(level.ThemeSprite("nobody"), -1);
        Same(level.ThemeSprite("monster/rat", 0.4), level.Entities.First(entity => entity.Type == "rat").Sprite(0.4));
    }

    static void EntitiesHaveFields()
    {
        Level level = Station.Generate(Request.Preset("decks", "7"));
        Func<string, Entity> first = kind => level.Entities.First(entity => entity.Kind == kind);
        Same(first("start").Cell, level.Start.Value);
        Same(first("reactor").Area, new CellRect(23, 6, 3, 3));
        Same(first("turret").Facing, "e");
        Same(first("turret").Id, "sentry@10");
        Same(first("drone").Facing + first("drone").Type, "");
        Check(first("drone").Sprite() >= 0);

        Value fields = first("drone").Fields;
        Same(fields.Kind, ValueKind.Object);
        Check(fields.Names.Select(name => fields[name]).SequenceEqual(fields));
        Same(fields["range"].Number, 6.0);
        Same(string.Join(" ", fields["patrol"].Select(point => point.Cell)), "15,5 6,5 6,9 15,9");
        Same(first("terminal").Field("controls")[0].Text, "warden@12");
        Same(first("terminal").Field("controls").Cell, null);
        Same(first("terminal").Field("nothing")[3]["here"].Kind, ValueKind.None);
    }

    static void SightLightAndPathsAnswer()
    {
        Level level = Starter.Generate(Snap);
        Cell start = level.Start.Value;
        Check(level.Sight(start, 1).SequenceEqual(
            new[] { start.Offset(0, -1), start.Offset(-1, 0), start, start.Offset(1, 0), start.Offset(0, 1) }));
        Same(level.Sight(Outside).Length, 0);
        Cell[] path = level.Path(start, level.Exit.Value);
        Check(path.First() == start && path.Last() == level.Exit && path.First() != path.Last());
        Same(level.Path(start, Outside).Length, 0);

        // More cells than the wrapper first makes room for.
        Level land = Starter.Generate(Request.Land("thousand-dungeons", 1));
        Cell[] seen = land.Sight(land.Start.Value);
        Check(seen.Length > 256 && new HashSet<Cell>(seen).Count == seen.Length);

        Picture light = level.LightPixels();
        Same(light.Width, level.Width);
        Same(light.Height, level.Height);
        Check(light.Rgba.SequenceEqual(
            CellsOf(level).Select(level.Light).SelectMany(color => new[] { color.R, color.G, color.B, (byte)255 })));
    }

    static void DisposalIsSafe()
    {
        var kit = new Kit(File.ReadAllBytes("starter.kit"));
        Level level = kit.Generate(Snap);
        kit.Dispose();
        MessageOf<ObjectDisposedException>(() => kit.Generate(Snap));
        Entity entity = level.Entities[0];
        Value rooms = level.Member("rooms");
        level.Dispose();
        level.Dispose();
        MessageOf<ObjectDisposedException>(() => level.Width);
        MessageOf<ObjectDisposedException>(() => entity.Sprite());
        Same(rooms[0]["role"].Text, "path");

        Entity orphan = Starter.Generate(Snap).Entities[0];
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Check(orphan.Sprite() >= 0);
    }

    static void ThreadsShareAKit()
    {
        Func<int, string> make = depth => Starter.Generate(Snap.AtDepth(depth)).LevelJson();
        Task<string>[] made = Enumerable.Range(1, 8).Select(depth => Task.Run(() => make(depth))).ToArray();
        Check(made.Select(task => task.Result).SequenceEqual(Enumerable.Range(1, 8).Select(make)));
    }
}
