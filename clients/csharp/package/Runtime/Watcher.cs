using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    public sealed class SceneUpdate : SceneEvents
    {
        readonly Rows<uint> removed = new Rows<uint>(), moved = new Rows<uint>();
        readonly Rows<Double3> positions = new Rows<Double3>();
        readonly Rows<Quat> rotations = new Rows<Quat>();

        /// <summary>It replaces all that the watcher knew: every body is put, every pair has entered, and every sleeper has slept.</summary>
        public bool Snapshot { get; private set; }
        /// <summary>This snapshot follows steps that were dropped.</summary>
        public bool FellBehind { get; private set; }
        public ReadOnlySpan<uint> Removed => removed.Span;
        public IReadOnlyList<Body> Put { get; private set; } = Array.Empty<Body>();
        /// <summary>Those that were put or moved, with their poses in the world's frame.</summary>
        public ReadOnlySpan<uint> Moved => moved.Span;
        public ReadOnlySpan<Double3> Positions => positions.Span;
        public ReadOnlySpan<Quat> Rotations => rotations.Span;

        internal unsafe SceneUpdate Fill(hw_update* from)
        {
            Tick = from->tick;
            Time = from->time;
            Snapshot = from->snapshot != 0;
            FellBehind = from->fell_behind != 0;
            Collisions.Fill(from->collisions);
            Triggers.Fill(from->triggers);
            Near.Fill(from->near);
            Impacts.Fill(from->impacts);
            FillSimulated(from->slept, from->woke, from->broken_joints);
            removed.Set(from->removed);
            Put = Body.All(from->put, from->put_count);
            moved.Set(from->moved);
            positions.Set(from->poses.positions);
            rotations.Set(from->poses.rotations);
            return this;
        }
    }

    /// <summary>Follows a scene: a snapshot, then its steps. If it reconnects, it gives a new snapshot.</summary>
    public sealed unsafe class Watcher : IDisposable
    {
        readonly WatcherHandle handle;

        internal Watcher(WatcherHandle handle) { this.handle = handle; }

        /// <summary>Waits for as long as it takes.</summary>
        public SceneUpdate Next(SceneUpdate into = null)
        {
            into = into ?? new SceneUpdate();
            // In short waits, so that disposing of it from another thread ends this one.
            while (!TryNext(into, TimeSpan.FromMilliseconds(200))) { }
            return into;
        }

        /// <summary>False if nothing came in time. By default it does not wait at all.</summary>
        public bool TryNext(SceneUpdate into, TimeSpan wait = default(TimeSpan))
        {
            Call.Need(into, nameof(into));
            using (Call call = Call.Begin())
            lock (handle)
            {
                hw_update* update;
                if (!call.Arrived(C.hw_next_update(handle, Call.Seconds(wait), out update, call.Result))) return false;
                into.Fill(update);
                return true;
            }
        }

        public void Dispose() => handle.Dispose();
    }
}
