using System.Collections;
using System.Collections.Generic;

namespace Hullwire
{
    /// <summary>Walks an answer's rows. Being a struct, it makes no garbage in a foreach.</summary>
    public struct RowEnumerator<T> : IEnumerator<T>
    {
        readonly IReadOnlyList<T> rows;
        int index;

        internal RowEnumerator(IReadOnlyList<T> rows) { this.rows = rows; index = -1; }

        public T Current => rows[index];
        object IEnumerator.Current => Current;
        public bool MoveNext() => ++index < rows.Count;
        public void Reset() => index = -1;
        public void Dispose() { }
    }

    /// <summary>An answer's columns, read row by row.</summary>
    public abstract class RowList<T> : IReadOnlyList<T>
    {
        internal RowList() { }

        public abstract int Count { get; }
        public abstract T this[int index] { get; }

        public RowEnumerator<T> GetEnumerator() => new RowEnumerator<T>(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
