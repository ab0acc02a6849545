using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    /// <summary>Shapes at poses. A request borrows these arrays while it is being sent.</summary>
    public sealed class Placements
    {
        public Placements() { }

        public Placements(string shape, RigidPose pose)
        {
            Shapes = new[] { shape };
            Positions = new[] { pose.Position };
            Rotations = new[] { pose.RotationOrIdentity };
        }

        /// <summary>Ids or names.</summary>
        public IReadOnlyList<string> Shapes { get; set; }
        /// <summary>An index into Shapes per body. Empty: Shapes repeats.</summary>
        public ReadOnlyMemory<uint> ShapeIndices { get; set; }
        public ReadOnlyMemory<Double3> Positions { get; set; }
        /// <summary>One per body, or none.</summary>
        public ReadOnlyMemory<Quat> Rotations { get; set; }

        internal hw_placements Lend(Call call) => new hw_placements
        {
            shapes = call.Texts(Shapes), shape_indices = call.Column(ShapeIndices), poses = call.Poses(Positions, Rotations),
        };
    }

    /// <summary>What a collide request and a batch of probes both ask.</summary>
    public abstract class Question
    {
        internal Question() { }

        public Placements Bodies { get; set; } = new Placements();
        public Detail Detail { get; set; } = Detail.Manifold;
        /// <summary>A pair hits when its signed distance is at most this. Infinity gives every distance.</summary>
        public float Margin { get; set; }
        /// <summary>Makes it a sweep, in which each pair reports when it first hits.</summary>
        public ReadOnlyMemory<Double3> EndPositions { get; set; }
        public ReadOnlyMemory<Quat> EndRotations { get; set; }
        /// <summary>A sweep reports the moment when each pair is closest.</summary>
        public bool ClosestApproach { get; set; }
        /// <summary>A sweep passes over what it starts on and is not moving into.</summary>
        public bool ApproachingOnly { get; set; }
    }

    public sealed class CollideRequest : Question
    {
        ReadOnlyMemory<Pair>? pairs;

        public CollideRequest() { }

        /// <summary>Two shapes, as bodies 0 and 1.</summary>
        public CollideRequest(string shapeA, RigidPose poseA, string shapeB, RigidPose poseB)
        {
            Bodies.Shapes = new[] { shapeA, shapeB };
            Bodies.Positions = new[] { poseA.Position, poseB.Position };
            Bodies.Rotations = new[] { poseA.RotationOrIdentity, poseB.RotationOrIdentity };
        }

        /// <summary>Body indices. Null: (0, 1), (2, 3) and so on.</summary>
        public ReadOnlyMemory<Pair>? Pairs
        {
            get => pairs;
            // A null array converts to the default memory, which an empty array does not.
            set => pairs = value.GetValueOrDefault().Equals(default(ReadOnlyMemory<Pair>)) ? null : value;
        }
        /// <summary>Find every pair that hits.</summary>
        public bool AllPairs { get; set; }
        /// <summary>One per pair, in place of Margin.</summary>
        public ReadOnlyMemory<float> Margins { get; set; }

        internal unsafe hw_collide_request Lend(Call call) => new hw_collide_request
        {
            size = (ulong)sizeof(hw_collide_request), bodies = Call.Need(Bodies, nameof(Bodies)).Lend(call),
            has_pairs = Call.Flag(Pairs.HasValue), pairs = call.Column(Pairs.GetValueOrDefault()),
            all_pairs = Call.Flag(AllPairs), detail = (int)Detail, margin = Margin, margins = call.Column(Margins),
            end_poses = call.Poses(EndPositions, EndRotations),
            closest_approach = Call.Flag(ClosestApproach), approaching_only = Call.Flag(ApproachingOnly),
        };
    }

    public sealed class CollideResponse
    {
        readonly Rows<bool> hits = new Rows<bool>();

        /// <summary>One per pair; empty with AllPairs.</summary>
        public ReadOnlySpan<bool> Hits => hits.Span;
        public Contacts Contacts { get; } = new Contacts();

        internal unsafe CollideResponse Fill(hw_collide_response* from)
        {
            hits.Set(from->hits);
            Contacts.Fill(from->contacts);
            return this;
        }
    }

    /// <summary>The best axis of one family, and the gap between the two projections on it.</summary>
    public struct AxisQuery
    {
        public Double3 Normal;
        public float Separation;
        public Pair Features;

        internal unsafe AxisQuery(hw_axis_query* from)
        {
            Normal = from->normal;
            Separation = from->separation;
            Features = new Pair(from->feature_a, from->feature_b);
        }
    }

    public sealed class Explanation
    {
        internal unsafe Explanation(hw_explain_response* from)
        {
            Hit = from->hit != 0;
            FacesOfA = new AxisQuery(from->faces_of_a);
            FacesOfB = new AxisQuery(from->faces_of_b);
            if (from->edges != null) Edges = new AxisQuery(from->edges);
            Contacts.Fill(from->contacts);
        }

        public bool Hit { get; }
        public AxisQuery FacesOfA { get; }
        public AxisQuery FacesOfB { get; }
        public AxisQuery? Edges { get; }
        public Contacts Contacts { get; } = new Contacts();
    }
}
