// The argument is the folder of fixtures, or "bench" for the time of a chunk; see docs/performance.md.
using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Strata;

static class Tests
{
    static int failures;

    static void Expect(bool holds, string what)
    {
        if (!holds)
        {
            Interlocked.Increment(ref failures);
            Console.Error.WriteLine($"failed: {what}");
        }
    }

    static void Throws<T>(Action action, string words) where T : Exception
    {
        try
        {
            action();
            Expect(false, $"nothing thrown for {words}");
        }
        catch (T error)
        {
            Expect(error.Message.Contains(words), $"{words} in {error.Message}");
        }
    }

    sealed class Reporter : IProgress<double>
    {
        public Action<double> Take = _ => { };
        public void Report(double value) => Take(value);
    }

    /// <summary>FNV-1a.</summary>
    static string Checksum(ReadOnlySpan<byte> bytes)
    {
        ulong sum = 0xcbf29ce484222325;
        foreach (byte one in bytes)
        {
            sum = (sum ^ one) * 0x100000001b3;
        }
        return $"{sum:x16}";
    }

    static void GivesTheFrozenWorlds(string fixtures)
    {
        int worlds = 0;
        foreach (string table in Directory.GetFiles(fixtures, "checksums.txt", SearchOption.AllDirectories))
        {
            foreach (string[] words in File.ReadLines(table).Select(line => line.Split(' ')))
            {
                using var recipe = Recipe.Load(Path.Combine(Path.GetDirectoryName(table), words[0]));
                using var world = new World(recipe);
                var region = new Region(-8, -8, world.Whole().Width + 16, world.Whole().Height + 16);
                Parallel.For(0, 3, field =>
                {
                    var values = new float[region.Width * region.Height];
                    world.Map(new[] { "height", "temperature", "moisture" }[field], region, values);
                    Expect(Checksum(MemoryMarshal.AsBytes(values.AsSpan())) == words[field + 1], words[0]);
                });
                var biomes = new byte[region.Width * region.Height];
                world.Map("biome", region, biomes);
                Expect(Checksum(biomes) == words[4], words[0]);
                ++worlds;
            }
        }
        Expect(worlds > 10, "finds the frozen worlds");
    }

    static Recipe SmallIsland()
    {
        var recipe = Recipe.Preset("island");
        recipe["world.size"] = "128x128";
        recipe.Set("erosion.resolution", 128);
        return recipe;
    }

    static void EditsRecipes()
    {
        var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        commas.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = commas;
        using var recipe = SmallIsland();
        recipe.Set("erosion.strength", 0.25);
        recipe["world.seed"] = "Łódź 🌳";
        using var parsed = Recipe.Parse(recipe.Text());
        Expect(parsed.Number("erosion.strength") == 0.25 && parsed["world.seed"] == "Łódź 🌳", "keeps values");
        Expect(recipe.Settings().Single(row => row.Key == "world.depth").Most == 32, "has ranges");
        Expect(Recipe.ListSettings("label").Single(row => row.Key == "angle").Least == -90, "describes a list");
        Expect(Recipe.ExportOptions()[0].Choices.Contains("unity"), "has export options");
        Expect(Recipe.Presets().Any(row => row.Name == "island"), "has presets");
        Expect(recipe.Shader().Contains("float strata_height(float2 p)"), "has a shader");
        Throws<StrataException>(() => recipe["world.depth"] = "0", "from 1 to 32");
        Throws<StrataException>(() => recipe["world.seed"] = "a\0b", "zero character");
        parsed.Dispose();
        Throws<ObjectDisposedException>(() => parsed.Text(), "");
    }

    static void GivesChunks()
    {
        using var recipe = SmallIsland();
        using var world = new World(recipe);
        var chunk = new Region(0, 0, 129, 129);
        var heights = new float[129 * 129];
        world.Map("height", chunk, heights);
        var mesh = world.Mesh(chunk);
        Expect(heights.Select((h, i) => Math.Abs(mesh.Positions[3 * i + 1] - h * world.HeightMetres)).Max() < 1e-3, "mesh");
        Expect(mesh.Indices.Length == 6 * 128 * 128 && mesh.Indices.Max() == heights.Length - 1, "indices");
        Expect(Math.Abs(world.Water(chunk).Positions[1] - world.SeaLevel * world.HeightMetres) < 1e-3, "water");
        int rules = world.Legend("objects").Length;
        var objects = world.Objects(chunk);
        Expect(objects.Length > 100 && objects.All(at => at.Rule >= 0 && at.Rule < rules && at.Z is > 0 and < 4096), "objects");
        var rivers = world.Rivers(chunk);
        Expect(rivers.Length > 1 && rivers.All(at => at.Width > 0 && at.River < rivers.Length), "rivers");
        Expect(world.Prepare(chunk), "a plain map is always ready");
        var rgb = new byte[3];
        world.Picture("biome", new Region(0, 0, 1, 1), rgb);
        Expect(rgb[2] == world.Legend()[0].Blue && world.Maps()[0].Name == "biome", "the corner is sea");
        Throws<StrataException>(() => world.Map("height", chunk, new float[5]), "the buffer has 20 bytes");
        Throws<StrataException>(() => world.Map("height", chunk, Span<float>.Empty), "the buffer has 0 bytes");
        Throws<StrataException>(() => world.Map("biome", chunk, heights), "span of bytes");
        Throws<StrataException>(() => world.Mesh(default), "scale");
    }

    static void ExportsAndCancels()
    {
        using var recipe = SmallIsland();
        using var source = new CancellationTokenSource();
        Throws<OperationCanceledException>(
            () => _ = new World(recipe, 1, new Reporter { Take = _ => source.Cancel() }, source.Token), "");
        Throws<IOException>(() => _ = new World(recipe, 1, new Reporter { Take = _ => throw new IOException("mine") }), "mine");
        var folder = Directory.CreateTempSubdirectory();
        double done = 0;
        recipe.Export(Path.Combine(folder.FullName, "ż.png"), new[] { "map=height", "map=slope" },
                      progress: new Reporter { Take = share => done = share });
        Expect(folder.GetFiles("ż*.png").Length == 2 && done == 1, "exports");
        folder.Delete(true);
    }

    static void Bench()
    {
        using var recipe = Recipe.Preset("continents");
        using var world = new World(recipe, threads: 1);
        var heights = new float[256 * 256];
        Console.WriteLine(Enumerable.Range(0, 2000).Min(chunk =>
        {
            long start = Stopwatch.GetTimestamp();
            world.Map("height", new Region(256 * (chunk % 16), 0, 256, 256), heights);
            return Stopwatch.GetElapsedTime(start).TotalMicroseconds;
        }));
    }

    static int Main(string[] arguments)
    {
        if (arguments[0] == "bench")
        {
            Bench();
            return 0;
        }
        GivesTheFrozenWorlds(arguments[0]);
        EditsRecipes();
        GivesChunks();
        ExportsAndCancels();
        Console.WriteLine($"C#: {failures} failures");
        return failures == 0 ? 0 : 1;
    }
}
