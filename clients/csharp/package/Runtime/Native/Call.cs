using System;
using System.Buffers;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;

namespace Hullwire.Native
{
    // What one call into the library borrows. Each thread reuses its own, so a tick makes no garbage.
    internal sealed unsafe class Call : IDisposable
    {
        [ThreadStatic] static Call current;

        readonly List<MemoryHandle> pins = new List<MemoryHandle>();
        readonly List<IntPtr> blocks = new List<IntPtr>();
        public readonly ResultHandle Result = C.hw_result_new();

        public static Call Begin()
        {
            if (IntPtr.Size != 8) throw new PlatformNotSupportedException("hullwire needs a 64-bit process");
            return current ?? (current = new Call());
        }

        public void Dispose()
        {
            foreach (MemoryHandle pin in pins) pin.Dispose();
            foreach (IntPtr block in blocks) Marshal.FreeHGlobal(block);
            pins.Clear();
            blocks.Clear();
        }

        public void Check(ErrorCode code)
        {
            if (code != ErrorCode.Ok) throw new HullwireException(code, Utf8.Read(C.hw_result_message(Result)));
        }

        // False for a wait that ran out.
        public bool Arrived(ErrorCode code)
        {
            if (code == ErrorCode.DeadlineExceeded) return false;
            Check(code);
            return true;
        }

        public static double Seconds(TimeSpan? timeout)
        {
            if (timeout == null) return 0;
            if (timeout == Timeout.InfiniteTimeSpan) return double.PositiveInfinity;
            if (timeout < TimeSpan.Zero) throw new ArgumentOutOfRangeException(nameof(timeout));
            // To the library, 0 is the default.
            return Math.Max(timeout.Value.TotalSeconds, 1e-9);
        }

        public static byte Flag(bool value) => value ? (byte)1 : (byte)0;

        public static T? If<T>(byte present, T value) where T : struct => present != 0 ? value : (T?)null;

        public static T Need<T>(T value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);

        // Not zeroed.
        public void* Allocate(int count, int size)
        {
            if (count == 0) return null;
            IntPtr block = Marshal.AllocHGlobal(new IntPtr((long)count * size));
            blocks.Add(block);
            return (void*)block;
        }

        public byte* Text(string text)
        {
            if (text == null) return null;
            int room = Utf8.Room(text);
            var bytes = (byte*)Allocate(room, 1);
            Utf8.Write(text, bytes, room);
            return bytes;
        }

        public hw_strings Texts(IReadOnlyList<string> texts)
        {
            int count = texts?.Count ?? 0;
            var pointers = (byte**)Allocate(count, sizeof(byte*));
            for (int i = 0; i < count; i++) pointers[i] = Text(texts[i]);
            return new hw_strings { data = pointers, count = (ulong)count };
        }

        public hw_doubles Column(ReadOnlyMemory<double> rows) =>
            new hw_doubles { data = (double*)Pin(rows), count = (ulong)rows.Length };
        public hw_doubles Column(ReadOnlyMemory<Double3> rows) =>
            new hw_doubles { data = (double*)Pin(rows), count = 3 * (ulong)rows.Length };
        public hw_floats Column(ReadOnlyMemory<float> rows) =>
            new hw_floats { data = (float*)Pin(rows), count = (ulong)rows.Length };
        public hw_floats Column(ReadOnlyMemory<Float3> rows) =>
            new hw_floats { data = (float*)Pin(rows), count = 3 * (ulong)rows.Length };
        public hw_floats Column(ReadOnlyMemory<Quat> rows) =>
            new hw_floats { data = (float*)Pin(rows), count = 4 * (ulong)rows.Length };
        public hw_uints Column(ReadOnlyMemory<uint> rows) =>
            new hw_uints { data = (uint*)Pin(rows), count = (ulong)rows.Length };
        public hw_uints Column(ReadOnlyMemory<Pair> rows) =>
            new hw_uints { data = (uint*)Pin(rows), count = 2 * (ulong)rows.Length };

        public hw_poses Poses(ReadOnlyMemory<Double3> positions, ReadOnlyMemory<Quat> rotations) =>
            new hw_poses { positions = Column(positions), rotations = Column(rotations) };

        void* Pin<T>(ReadOnlyMemory<T> rows)
        {
            if (rows.IsEmpty) return null;
            MemoryHandle pin = rows.Pin();
            pins.Add(pin);
            return pin.Pointer;
        }
    }
}
