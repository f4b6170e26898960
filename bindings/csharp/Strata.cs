// Strata for .NET and Unity: this file, and the library strata-core beside the program or among
// Unity's plug-ins. It needs C# 9 and .NET Standard 2.1, and no unsafe code.
#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Strata
{
    public enum ErrorKind { Input = 1, System = 2 }

    /// <summary>Cancelled work throws OperationCanceledException instead.</summary>
    public sealed class StrataException : Exception
    {
        public StrataException(ErrorKind kind, string message) : base(message) => Kind = kind;
        public ErrorKind Kind { get; }
    }

    /// <summary>
    /// Sample (i, j) lies at ((X + i) / Scale, (Y + j) / Scale) in map pixels, x east and y south.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Region
    {
        public readonly long X, Y;
        public readonly int Width, Height;
        public readonly double Scale;

        public Region(long x, long y, int width, int height, double scale = 1) =>
            (X, Y, Width, Height, Scale) = (x, y, width, height, scale);
    }

    /// <summary>How one sample of a map lies in memory.</summary>
    public enum Format { Float = 1, Byte = 2, Rgb = 3, Rgba = 4 }

    /// <summary>A preset, a map, or what an index stands for. Only the last has a colour.</summary>
    public sealed class Entry
    {
        public readonly string Name, Help;
        public readonly byte Red, Green, Blue;

        internal Entry(Native.Entry row) => (Name, Help, Red, Green, Blue) =
            (Native.Text(row.Name), Native.Text(row.Help), row.Red, row.Green, row.Blue);
    }

    /// <summary>A key of a recipe or of a list's tables, or an option of an export.</summary>
    public sealed class Setting
    {
        /// <summary>Type is flag, integer, real, choice, text, size, color or list; in a list also pair or names.</summary>
        public readonly string Key, Type, Group, Label, Help, Unit;
        /// <summary>A choice's values, or the keys of a list's tables.</summary>
        public readonly string[] Choices;
        public readonly double Least, Most, SliderLeast, SliderMost;

        internal Setting(Native.Setting row)
        {
            (Key, Type, Group) = (Native.Text(row.Key), Native.Text(row.Type), Native.Text(row.Group));
            (Label, Help, Unit) = (Native.Text(row.Label), Native.Text(row.Help), Native.Text(row.Unit));
            Choices = Native.Text(row.Choices).Split(',', StringSplitOptions.RemoveEmptyEntries);
            (Least, Most, SliderLeast, SliderMost) = (row.Least, row.Most, row.SliderLeast, row.SliderMost);
        }
    }

    /// <summary>In metres from the map's north-west corner: x east, y up and z south.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PlacedObject
    {
        public readonly double X, Y, Z;
        /// <summary>The rotation is in degrees, counter-clockwise from above.</summary>
        public readonly float Rotation, Scale;
        /// <summary>An index into the legend of "objects".</summary>
        public readonly int Rule;
    }

    /// <summary>In metres, as an object. The points of one river follow one another downstream.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct RiverPoint
    {
        public readonly double X, Y, Z;
        public readonly float Width, Depth;
        public readonly int River;
    }

    public enum FeatureKind { Pad, Road, River, Lake, Border, Bridge }

    /// <summary>In metres, as an object. The points of one line follow one another.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct FeaturePoint
    {
        public readonly double X, Y, Z;
        public readonly float Width;
        public readonly FeatureKind Kind;
        public readonly int Feature, Line;
    }

    /// <summary>In metres from the region's first sample: x east, y up and z south.</summary>
    public sealed class ChunkMesh
    {
        /// <summary>Three, three and two numbers a vertex.</summary>
        public readonly float[] Positions, Normals, Uvs;
        /// <summary>Three a triangle, counter-clockwise from above.</summary>
        public readonly int[] Indices;

        internal ChunkMesh(Native.Result result)
        {
            using (Native.Check(result))
            {
                var mesh = Marshal.PtrToStructure<Native.Mesh>(result.Address);
                Positions = Native.Copy<float>(mesh.Positions, 3 * mesh.Vertices);
                Normals = Native.Copy<float>(mesh.Normals, 3 * mesh.Vertices);
                Uvs = Native.Copy<float>(mesh.Uvs, 2 * mesh.Vertices);
                Indices = Native.Copy<int>(mesh.Indices, 3 * mesh.Triangles);
            }
        }
    }

    /// <summary>All that determines a world.</summary>
    public sealed class Recipe : IDisposable
    {
        internal readonly Native.RecipeHandle Handle;

        internal Recipe(Native.RecipeHandle handle)
        {
            Handle = Native.Check(handle);
            Warnings = Native.Warnings();
        }

        public static Entry[] Presets() => Native.Entries(Native.strata_presets(out var count), count);
        /// <summary>The keys of the tables of a list, such as "scatter".</summary>
        public static Setting[] ListSettings(string list) => Native.Settings(Native.strata_list_settings(Native.Utf8(list), out var count), count);
        public static Setting[] ExportOptions() => Native.Settings(Native.strata_export_options(out var count), count);

        public static Recipe Preset(string name) => new(Native.strata_recipe_preset(Native.Utf8(name)));
        /// <summary>Reads TOML.</summary>
        public static Recipe Parse(string text) => new(Native.strata_recipe_parse(Native.Utf8(text)));
        /// <summary>Reads a TOML file, or a PNG that Strata exported.</summary>
        public static Recipe Load(string path) => new(Native.strata_recipe_load(Native.Utf8(path)));
        public Recipe Copy() => new(Native.strata_recipe_copy(Handle));
        /// <summary>As --close-up. The place is in fractions of the map.</summary>
        public Recipe CloseUp(double x, double y, double metres) => new(Native.strata_recipe_close_up(Handle, x, y, metres));
        /// <summary>The recipe that a close-up was made of.</summary>
        public Recipe Parent() => new(Native.strata_recipe_parent(Handle));

        /// <summary>What the PNG that it was loaded from left out.</summary>
        public IReadOnlyList<string> Warnings { get; }

        /// <summary>As --set. A list, such as "scatter", is its TOML tables.</summary>
        public string this[string key]
        {
            get => Native.Text(Native.strata_recipe_get(Handle, Native.Utf8(key)));
            set => Native.Check(Native.strata_recipe_set(Handle, Native.Utf8(key), Native.Utf8(value)));
        }

        /// <summary>Writes the number with a decimal point, whatever the culture.</summary>
        public void Set(string key, double value) => this[key] = value.ToString("R", CultureInfo.InvariantCulture);
        public double Number(string key) => double.Parse(this[key], CultureInfo.InvariantCulture);

        public Setting[] Settings() => Native.Settings(Native.strata_recipe_settings(Handle, out var count), count);
        /// <summary>The whole recipe as TOML, which gives the same world in every later version.</summary>
        public string Text() => Native.Text(Native.strata_recipe_text(Handle));
        public void Save(string path) => Native.Check(Native.strata_recipe_save(Handle, Native.Utf8(path)));

        public string Shader(string map = "height", string language = "hlsl") =>
            Native.Text(Native.strata_recipe_shader(Handle, Native.Utf8(map), Native.Utf8(language)));

        /// <summary>As `strata export`, with options such as "map=height". Gives its warnings.</summary>
        public string[] Export(string path, IEnumerable<string>? options = null, int threads = 0,
                               IProgress<double>? progress = null, CancellationToken cancel = default)
        {
            var pins = (options ?? Array.Empty<string>()).Select(Native.Utf8).ToList()
                .ConvertAll(bytes => GCHandle.Alloc(bytes, GCHandleType.Pinned));
            try
            {
                var words = pins.Select(pin => pin.AddrOfPinnedObject()).ToArray();
                return SlowWork.Run(threads, progress, cancel, job =>
                {
                    Native.Check(Native.strata_recipe_export(Handle, Native.Utf8(path), words, words.Length, job));
                    return Native.Warnings();
                });
            }
            finally
            {
                pins.ForEach(pin => pin.Free());
            }
        }

        public void Dispose() => Handle.Dispose();
    }

    /// <summary>
    /// A recipe made ready for sampling. Regions of it join bit for bit, and any thread may sample it.
    /// </summary>
    public sealed class World : IDisposable
    {
        readonly Native.WorldHandle handle;
        readonly Native.JobHandle job;
        readonly Native.Measures measures;

        /// <summary>
        /// Bakes erosion and rivers, or reuses those that still fit from the recipe's last world.
        /// With 0 threads, this and all sampling use every core.
        /// </summary>
        public World(Recipe recipe, int threads = 0, IProgress<double>? progress = null,
                     CancellationToken cancel = default)
        {
            handle = SlowWork.Run(threads, progress, cancel,
                                  baking => Native.Check(Native.strata_world_new(recipe.Handle, baking)));
            job = Native.Check(Native.strata_job_new(threads, null, IntPtr.Zero));
            Native.Check(Native.strata_world_measures(handle, out measures));
        }

        /// <summary>Heights below this lie under the sea.</summary>
        public double SeaLevel => measures.SeaLevel;
        public double PixelMetres => measures.PixelMetres;
        /// <summary>How far height 1 lies above height 0.</summary>
        public double HeightMetres => measures.HeightMetres;

        public Recipe CopyRecipe() => new(Native.strata_world_recipe(handle));

        public Region Whole(double scale = 1)
        {
            Native.Check(Native.strata_world_whole(handle, scale, out var whole));
            return whole;
        }

        /// <summary>Whether the region can be sampled without waiting for a bake. If not, the world
        /// starts on it in the background. It never blocks, and only an endless world ever says no.</summary>
        public bool Prepare(Region region)
        {
            Native.Check(Native.strata_world_prepare(handle, region, out var ready));
            return ready != 0;
        }

        public Entry[] Maps() => Native.Entries(Native.strata_world_maps(handle, out var count), count);

        /// <summary>What a map's indices stand for; for "objects", the scatter rules.</summary>
        public Entry[] Legend(string map = "biome") =>
            Native.Entries(Native.strata_world_legend(handle, Native.Utf8(map), out var count), count);

        public Format FormatOf(string map)
        {
            var format = Native.strata_world_format(handle, Native.Utf8(map));
            return format != 0 ? format : throw Native.LastError();
        }

        /// <summary>A map of values from 0 to 1, in rows with the top row first.</summary>
        public void Map(string map, in Region region, Span<float> values) =>
            Fill(map, true, region, MemoryMarshal.AsBytes(values), 0);

        /// <summary>A map of indices, colours or weights. Weights reach softBorders pixels past a border.</summary>
        public void Map(string map, in Region region, Span<byte> bytes, double softBorders = 0) =>
            Fill(map, false, region, bytes, softBorders);

        /// <summary>A map in the explorer's colours, three bytes a sample.</summary>
        public void Picture(string map, in Region region, Span<byte> rgb) => Native.Check(Native.strata_world_picture(
            handle, Native.Utf8(map), region, ref MemoryMarshal.GetReference(rgb), rgb.Length, job));

        public PlacedObject[] Objects(in Region region) =>
            Native.Take<PlacedObject>(Native.strata_world_objects(handle, region, out var count, job), count);

        public RiverPoint[] Rivers(in Region region) =>
            Native.Take<RiverPoint>(Native.strata_world_rivers(handle, region, out var count), count);

        public FeaturePoint[] Features(in Region region) =>
            Native.Take<FeaturePoint>(Native.strata_world_features(handle, region, out var count), count);

        /// <summary>The ground: a vertex for each sample, or as few as keep it within maxError metres.</summary>
        public ChunkMesh Mesh(in Region region, double maxError = 0) =>
            new(Native.strata_world_mesh(handle, region, maxError, job));

        /// <summary>The surfaces of the sea, the lakes and the rivers.</summary>
        public ChunkMesh Water(in Region region) => new(Native.strata_world_water(handle, region, job));

        public void Dispose()
        {
            handle.Dispose();
            job.Dispose();
        }

        void Fill(string map, bool floats, in Region region, Span<byte> bytes, double softBorders)
        {
            if (FormatOf(map) == Format.Float != floats)
            {
                throw new StrataException(ErrorKind.Input, $"the map {map} needs a span of {(floats ? "bytes" : "floats")}");
            }
            Native.Check(Native.strata_world_map(handle, Native.Utf8(map), region, softBorders,
                                                 ref MemoryMarshal.GetReference(bytes), bytes.Length, job));
        }
    }

    /// <summary>A job that reports and can be cancelled. What the report throws cancels it too.</summary>
    sealed class SlowWork
    {
        static readonly Native.Progress Callback = Report;
        IProgress<double>? progress;
        Native.JobHandle? job;
        Exception? thrown;

        public static T Run<T>(int threads, IProgress<double>? progress, CancellationToken cancel,
                               Func<Native.JobHandle, T> work)
        {
            var state = new SlowWork { progress = progress };
            var self = GCHandle.Alloc(state);
            try
            {
                using var job = state.job = Native.Check(
                    Native.strata_job_new(threads, progress != null ? Callback : null, GCHandle.ToIntPtr(self)));
                using var watch = cancel.Register(() => Native.strata_job_cancel(job));
                var result = work(job);
                return state.thrown == null ? result : throw state.thrown;
            }
            catch (OperationCanceledException)
            {
                throw state.thrown ?? new OperationCanceledException(cancel);
            }
            finally
            {
                self.Free();
            }
        }

        /// <summary>IL2CPP calls back only a static method with an attribute of this name.</summary>
        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) => _ = type;
        }

        [MonoPInvokeCallback(typeof(Native.Progress))]
        static void Report(IntPtr user, double share)
        {
            var state = (SlowWork)GCHandle.FromIntPtr(user).Target!;
            try
            {
                state.progress!.Report(share);
            }
            catch (Exception error)
            {
                state.thrown ??= error;
                _ = Native.strata_job_cancel(state.job!);
            }
        }
    }

    /// <summary>strata.h</summary>
    static class Native
    {
        const string Library = "strata-core";

        public abstract class Owned : SafeHandle
        {
            protected Owned() : base(IntPtr.Zero, true) { }
            public IntPtr Address => handle;
            public override bool IsInvalid => handle == IntPtr.Zero;
            protected abstract void Free();
            protected override bool ReleaseHandle() { Free(); return true; }
        }
        public sealed class Result : Owned { protected override void Free() => strata_free(handle); }
        public sealed class JobHandle : Owned { protected override void Free() => strata_job_free(handle); }
        public sealed class RecipeHandle : Owned { protected override void Free() => strata_recipe_free(handle); }
        public sealed class WorldHandle : Owned { protected override void Free() => strata_world_free(handle); }

        [StructLayout(LayoutKind.Sequential)]
        public struct Entry { public IntPtr Name, Help; public byte Red, Green, Blue; }
        [StructLayout(LayoutKind.Sequential)]
        public struct Setting
        {
            public IntPtr Key, Type, Group, Label, Help, Unit, Choices;
            public double Least, Most, SliderLeast, SliderMost;
        }
        [StructLayout(LayoutKind.Sequential)]
        public struct Measures { public double PixelMetres, HeightMetres, SeaLevel; }
        [StructLayout(LayoutKind.Sequential)]
        public struct Mesh { public nint Vertices, Triangles; public IntPtr Positions, Normals, Uvs, Indices; }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void Progress(IntPtr user, double share);

        public static Exception LastError() => strata_last_status() is var status && status == 3
            ? new OperationCanceledException()
            : new StrataException((ErrorKind)status, Text(strata_message()));

        public static void Check(int status) { if (status != 0) { throw LastError(); } }
        public static T Check<T>(T owned) where T : Owned => owned.IsInvalid ? throw LastError() : owned;
        public static string[] Warnings() => Text(strata_message()).Split('\n', StringSplitOptions.RemoveEmptyEntries);

        public static byte[] Utf8(string text)
        {
            if ((text ?? throw new ArgumentNullException(nameof(text))).Contains('\0'))
            {
                throw new StrataException(ErrorKind.Input, "text cannot hold a zero character");
            }
            var bytes = new byte[Encoding.UTF8.GetByteCount(text) + 1];
            Encoding.UTF8.GetBytes(text, bytes);
            return bytes;
        }

        public static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text)!;
        public static string Text(Result text) { using (Check(text)) { return Text(text.Address); } }

        public static T[] Copy<T>(IntPtr address, nint count) where T : struct
        {
            var items = new T[count];
            var bytes = MemoryMarshal.AsBytes(items.AsSpan());
            var step = new byte[Math.Min(bytes.Length, 1 << 16)];
            for (int done = 0; done < bytes.Length; done += step.Length)
            {
                int length = Math.Min(step.Length, bytes.Length - done);
                Marshal.Copy(address + done, step, 0, length);
                step.AsSpan(0, length).CopyTo(bytes.Slice(done));
            }
            return items;
        }

        public static T[] Take<T>(Result list, nint count) where T : struct
        {
            using (Check(list)) { return Copy<T>(list.Address, count); }
        }

        public static Strata.Entry[] Entries(Result list, nint count)
        {
            using (Check(list)) { return Array.ConvertAll(Copy<Entry>(list.Address, count), row => new Strata.Entry(row)); }
        }

        public static Strata.Setting[] Settings(Result list, nint count)
        {
            using (Check(list)) { return Array.ConvertAll(Copy<Setting>(list.Address, count), row => new Strata.Setting(row)); }
        }

        [DllImport(Library)] static extern int strata_last_status();
        [DllImport(Library)] static extern IntPtr strata_message();
        [DllImport(Library)] static extern void strata_free(IntPtr result);
        [DllImport(Library)] static extern void strata_job_free(IntPtr job);
        [DllImport(Library)] static extern void strata_recipe_free(IntPtr recipe);
        [DllImport(Library)] static extern void strata_world_free(IntPtr world);
        [DllImport(Library)] public static extern JobHandle strata_job_new(int threads, Progress? progress, IntPtr user);
        [DllImport(Library)] public static extern int strata_job_cancel(JobHandle job);
        [DllImport(Library)] public static extern Result strata_presets(out nint count);
        [DllImport(Library)] public static extern Result strata_list_settings(byte[] list, out nint count);
        [DllImport(Library)] public static extern Result strata_export_options(out nint count);
        [DllImport(Library)] public static extern RecipeHandle strata_recipe_preset(byte[] name);
        [DllImport(Library)] public static extern RecipeHandle strata_recipe_parse(byte[] text);
        [DllImport(Library)] public static extern RecipeHandle strata_recipe_load(byte[] path);
        [DllImport(Library)] public static extern RecipeHandle strata_recipe_copy(RecipeHandle recipe);
        [DllImport(Library)] public static extern RecipeHandle strata_recipe_close_up(RecipeHandle recipe, double x, double y, double metres);
        [DllImport(Library)] public static extern RecipeHandle strata_recipe_parent(RecipeHandle recipe);
        [DllImport(Library)] public static extern Result strata_recipe_text(RecipeHandle recipe);
        [DllImport(Library)] public static extern int strata_recipe_save(RecipeHandle recipe, byte[] path);
        [DllImport(Library)] public static extern Result strata_recipe_settings(RecipeHandle recipe, out nint count);
        [DllImport(Library)] public static extern Result strata_recipe_get(RecipeHandle recipe, byte[] key);
        [DllImport(Library)] public static extern int strata_recipe_set(RecipeHandle recipe, byte[] key, byte[] value);
        [DllImport(Library)] public static extern Result strata_recipe_shader(RecipeHandle recipe, byte[] field, byte[] language);
        [DllImport(Library)] public static extern int strata_recipe_export(RecipeHandle recipe, byte[] path, IntPtr[] options, nint count, JobHandle job);
        [DllImport(Library)] public static extern WorldHandle strata_world_new(RecipeHandle recipe, JobHandle job);
        [DllImport(Library)] public static extern RecipeHandle strata_world_recipe(WorldHandle world);
        [DllImport(Library)] public static extern int strata_world_measures(WorldHandle world, out Measures measures);
        [DllImport(Library)] public static extern int strata_world_whole(WorldHandle world, double scale, out Region whole);
        [DllImport(Library)] public static extern int strata_world_prepare(WorldHandle world, in Region region, out int ready);
        [DllImport(Library)] public static extern Result strata_world_maps(WorldHandle world, out nint count);
        [DllImport(Library)] public static extern Format strata_world_format(WorldHandle world, byte[] map);
        [DllImport(Library)] public static extern Result strata_world_legend(WorldHandle world, byte[] map, out nint count);
        [DllImport(Library)] public static extern int strata_world_map(WorldHandle world, byte[] map, in Region region, double softBorders, ref byte buffer, nint bytes, JobHandle job);
        [DllImport(Library)] public static extern int strata_world_picture(WorldHandle world, byte[] map, in Region region, ref byte buffer, nint bytes, JobHandle job);
        [DllImport(Library)] public static extern Result strata_world_objects(WorldHandle world, in Region region, out nint count, JobHandle job);
        [DllImport(Library)] public static extern Result strata_world_rivers(WorldHandle world, in Region region, out nint count);
        [DllImport(Library)] public static extern Result strata_world_features(WorldHandle world, in Region region, out nint count);
        [DllImport(Library)] public static extern Result strata_world_mesh(WorldHandle world, in Region region, double maxError, JobHandle job);
        [DllImport(Library)] public static extern Result strata_world_water(WorldHandle world, in Region region, JobHandle job);
    }
}
