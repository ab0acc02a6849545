using System;
using System.Runtime.InteropServices;

namespace Hullwire.Native
{
    // A column in managed memory, which is kept from one use to the next. Answers are copied into
    // these, so no span can outlive the library's memory.
    internal sealed unsafe class Rows<T> where T : struct
    {
        T[] rows = Array.Empty<T>();

        public int Count { get; private set; }
        public ReadOnlySpan<T> Span => new ReadOnlySpan<T>(rows, 0, Count);
        public ReadOnlyMemory<T> Memory => new ReadOnlyMemory<T>(rows, 0, Count);
        public T this[int index] => (uint)index < (uint)Count ? rows[index] : throw new IndexOutOfRangeException();

        public void Clear() => Count = 0;

        public void Add(T row)
        {
            Extend(1);
            rows[Count - 1] = row;
        }

        public void Add(T? row)
        {
            if (row.HasValue) Add(row.Value);
        }

        public void Add(ReadOnlySpan<T> more) => more.CopyTo(Extend(more.Length));

        public Rows<T> Set(hw_doubles column) => Set(column.data, column.count * sizeof(double));
        public Rows<T> Set(hw_floats column) => Set(column.data, column.count * sizeof(float));
        public Rows<T> Set(hw_uints column) => Set(column.data, column.count * sizeof(uint));
        public Rows<T> Set(hw_bools column) => Set(column.data, column.count);

        Rows<T> Set(void* data, ulong bytes)
        {
            Clear();
            if (bytes > 0) Add(MemoryMarshal.Cast<byte, T>(new ReadOnlySpan<byte>(data, checked((int)bytes))));
            return this;
        }

        Span<T> Extend(int count)
        {
            if (Count + count > rows.Length) Array.Resize(ref rows, Math.Max(Count + count, 2 * rows.Length));
            Count += count;
            return new Span<T>(rows, Count - count, count);
        }
    }
}
