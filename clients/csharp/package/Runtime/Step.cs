using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    /// <summary>One tick's changes, applied all or nothing: removals, then puts, then moves, then what is for a simulation.</summary>
    public sealed partial class StepRequest
    {
        readonly Rows<uint> removed = new Rows<uint>(), moved = new Rows<uint>();
        readonly Rows<Double3> positions = new Rows<Double3>();
        readonly Rows<Quat> rotations = new Rows<Quat>();

        /// <summary>Your clock in seconds; it never falls. Null: the daemon's.</summary>
        public double? Time { get; set; }
        /// <summary>Adds bodies, or replaces and teleports them.</summary>
        public List<Body> Put { get; } = new List<Body>();
        public Detail Detail { get; set; } = Detail.Manifold;
        /// <summary>Answered after the step, saving a round trip.</summary>
        public Queries Queries { get; } = new Queries();

        public void Remove(uint id) => removed.Add(id);

        /// <summary>The moves of one step all have a rotation, or all keep theirs.</summary>
        public void Move(uint id, Double3 position, Quat? rotation = null)
        {
            moved.Add(id);
            positions.Add(position);
            if (rotation.HasValue) rotations.Add(rotation.Value);
        }

        /// <summary>Appends many moves.</summary>
        public void Move(ReadOnlySpan<uint> ids, ReadOnlySpan<Double3> positions, ReadOnlySpan<Quat> rotations = default(ReadOnlySpan<Quat>))
        {
            if (positions.Length != ids.Length) throw new ArgumentException("needs one per id", nameof(positions));
            if (rotations.Length != ids.Length && !rotations.IsEmpty) throw new ArgumentException("needs one per id, or none", nameof(rotations));
            moved.Add(ids);
            this.positions.Add(positions);
            this.rotations.Add(rotations);
        }

        public void ClearMoves()
        {
            moved.Clear();
            positions.Clear();
            rotations.Clear();
        }

        /// <summary>Readies it for the next tick. Time, Detail, Paused, ReportVelocities and its memory stay.</summary>
        public void Clear()
        {
            ClearMoves();
            removed.Clear();
            Put.Clear();
            Queries.Clear();
            ClearSimulated();
        }

        internal unsafe hw_step_request Lend(Call call)
        {
            var put = (hw_body*)call.Allocate(Put.Count, sizeof(hw_body));
            for (int i = 0; i < Put.Count; i++) put[i] = Call.Need(Put[i], nameof(Put)).Lend(call);
            bool asks = Queries.Rays.Count + Queries.Probes.Count + Queries.Slides.Count > 0;
            var lent = new hw_step_request
            {
                size = (ulong)sizeof(hw_step_request), has_time = Call.Flag(Time.HasValue), time = Time ?? 0,
                remove = call.Column(removed.Memory), put = put, put_count = (ulong)Put.Count,
                moved = call.Column(moved.Memory), poses = call.Poses(positions.Memory, rotations.Memory),
                detail = (int)Detail, queries = asks ? Queries.Lend(call) : null,
            };
            LendSimulated(call, &lent);
            return lent;
        }
    }

    /// <summary>Pairs of body ids, lower id first, in ascending order.</summary>
    public sealed class PairEvents
    {
        readonly Rows<Pair> entered = new Rows<Pair>(), exited = new Rows<Pair>();

        internal PairEvents() { }

        public ReadOnlySpan<Pair> Entered => entered.Span;
        /// <summary>Also when a body is removed.</summary>
        public ReadOnlySpan<Pair> Exited => exited.Span;

        internal void Fill(hw_pair_events from)
        {
            entered.Set(from.entered);
            exited.Set(from.exited);
        }
    }

    /// <summary>What a step and a watcher both learn.</summary>
    public abstract class SceneEvents
    {
        readonly Rows<uint> slept = new Rows<uint>(), woke = new Rows<uint>(), brokenJoints = new Rows<uint>();

        internal SceneEvents() { }

        public ulong Tick { get; internal set; }
        public double Time { get; internal set; }
        /// <summary>Touching: a distance of at most 0.</summary>
        public PairEvents Collisions { get; } = new PairEvents();
        /// <summary>A body that is swept right through a trigger both enters and exits.</summary>
        public PairEvents Triggers { get; } = new PairEvents();
        /// <summary>Coming within the margin, and leaving it.</summary>
        public PairEvents Near { get; } = new PairEvents();
        /// <summary>Where each swept pair first touched.</summary>
        public Contacts Impacts { get; } = new Contacts();
        /// <summary>Bodies of a simulated scene that sleep now and did not a step ago.</summary>
        public ReadOnlySpan<uint> Slept => slept.Span;
        public ReadOnlySpan<uint> Woke => woke.Span;
        public ReadOnlySpan<uint> BrokenJoints => brokenJoints.Span;

        internal void FillSimulated(hw_uints fellAsleep, hw_uints wokeUp, hw_uints broke)
        {
            slept.Set(fellAsleep);
            woke.Set(wokeUp);
            brokenJoints.Set(broke);
        }
    }

    public sealed class StepResponse : SceneEvents
    {
        readonly Answers answers = new Answers();
        readonly Rows<uint> moved = new Rows<uint>();
        readonly Rows<Double3> positions = new Rows<Double3>();
        readonly Rows<Quat> rotations = new Rows<Quat>();
        readonly Rows<Float3> velocities = new Rows<Float3>(), angularVelocities = new Rows<Float3>();

        /// <summary>Every pair of solid bodies now within the margin.</summary>
        public Contacts Contacts { get; } = new Contacts();
        /// <summary>Not null if the step succeeded and its queries did not.</summary>
        public HullwireException QueriesError { get; private set; }
        /// <summary>Throws QueriesError, if there is one.</summary>
        public Answers Answers => QueriesError == null ? answers : throw QueriesError;

        /// <summary>The dynamic bodies that a simulation moved, in ascending order, with their poses.</summary>
        public ReadOnlySpan<uint> Moved => moved.Span;
        public ReadOnlySpan<Double3> Positions => positions.Span;
        public ReadOnlySpan<Quat> Rotations => rotations.Span;
        /// <summary>One for each of Moved, if the request had ReportVelocities.</summary>
        public ReadOnlySpan<Float3> Velocities => velocities.Span;
        public ReadOnlySpan<Float3> AngularVelocities => angularVelocities.Span;
        /// <summary>Empty with Detail.Flags and Detail.Events.</summary>
        public ContactImpulses Impulses { get; } = new ContactImpulses();
        /// <summary>Those of the bodies in Moved, by id.</summary>
        public JointStates Joints { get; } = new JointStates();
        public WheelStates Wheels { get; } = new WheelStates();

        internal unsafe StepResponse Fill(hw_step_response* from)
        {
            Tick = from->tick;
            Time = from->time;
            Contacts.Fill(from->contacts);
            Collisions.Fill(from->collisions);
            Triggers.Fill(from->triggers);
            Near.Fill(from->near);
            Impacts.Fill(from->impacts);
            answers.Fill(from->answers);
            FillSimulated(from->slept, from->woke, from->broken_joints);
            moved.Set(from->moved);
            positions.Set(from->poses.positions);
            rotations.Set(from->poses.rotations);
            velocities.Set(from->velocities->linear);
            angularVelocities.Set(from->velocities->angular);
            Impulses.Fill(from->impulses);
            Joints.Fill(from->joints);
            Wheels.Fill(from->wheels);
            var code = (ErrorCode)from->answers->error_code;
            QueriesError = code == ErrorCode.Ok ? null : new HullwireException(code, Utf8.Read(from->answers->error_message));
            return this;
        }
    }
}
