using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    /// <summary>Which bodies are seen, and when. A column has one entry per ray or probe, one for all, or none.</summary>
    public struct View
    {
        /// <summary>None: now.</summary>
        public ReadOnlyMemory<double> Times { get; set; }
        /// <summary>Against each body's layers. None: every layer.</summary>
        public ReadOnlyMemory<uint> Masks { get; set; }
        /// <summary>A group to pass over, such as the shooter's own.</summary>
        public ReadOnlyMemory<uint> IgnoreGroups { get; set; }
        public bool IncludeTriggers { get; set; }

        /// <summary>One view for a whole batch.</summary>
        public static View At(double? time = null, uint? mask = null, uint? ignoreGroup = null, bool includeTriggers = false) =>
            new View { Times = Column(time), Masks = Column(mask), IgnoreGroups = Column(ignoreGroup), IncludeTriggers = includeTriggers };

        static T[] Column<T>(T? value) where T : struct => value.HasValue ? new[] { value.Value } : Array.Empty<T>();

        internal hw_view Lend(Call call) => new hw_view
        {
            times = call.Column(Times), masks = call.Column(Masks), ignore_groups = call.Column(IgnoreGroups),
            include_triggers = Call.Flag(IncludeTriggers),
        };
    }

    public sealed class Rays
    {
        public Rays() { }

        public Rays(Double3 origin, Float3 displacement, View view = default(View))
        {
            Origins = new[] { origin };
            Displacements = new[] { displacement };
            View = view;
        }

        public ReadOnlyMemory<Double3> Origins { get; set; }
        /// <summary>From each ray's origin to its end.</summary>
        public ReadOnlyMemory<Float3> Displacements { get; set; }
        public View View { get; set; }
        /// <summary>Every surface that each ray enters, nearest first, instead of the nearest alone.</summary>
        public bool AllHits { get; set; }

        internal unsafe hw_rays Lend(Call call) => new hw_rays
        {
            size = (ulong)sizeof(hw_rays), origins = call.Column(Origins), displacements = call.Column(Displacements),
            view = View.Lend(call), all_hits = Call.Flag(AllHits),
        };
    }

    /// <summary>Shapes tried against the scene without joining it.</summary>
    public sealed class Probes : Question
    {
        public Probes() { }

        public Probes(string shape, RigidPose pose, View view = default(View))
        {
            Bodies = new Placements(shape, pose);
            View = view;
        }

        public View View { get; set; }
        /// <summary>Per set, only the contact of least distance, or in a sweep the earliest.</summary>
        public bool NearestOnly { get; set; }
        /// <summary>Consecutive probes form sets of this size.</summary>
        public uint SetSize { get; set; } = 1;
        /// <summary>Indices within a set that are also tried against each other.</summary>
        public ReadOnlyMemory<Pair> SelfPairs { get; set; }

        internal unsafe hw_probes Lend(Call call) => new hw_probes
        {
            size = (ulong)sizeof(hw_probes), bodies = Call.Need(Bodies, nameof(Bodies)).Lend(call),
            detail = (int)Detail, margin = Margin, end_poses = call.Poses(EndPositions, EndRotations),
            view = View.Lend(call), nearest_only = Call.Flag(NearestOnly), set_size = SetSize, self_pairs = call.Column(SelfPairs),
            closest_approach = Call.Flag(ClosestApproach), approaching_only = Call.Flag(ApproachingOnly),
        };
    }

    /// <summary>Moves of convex shapes that slide along what they meet, as a character's do.</summary>
    public sealed class Slides
    {
        public Slides() { }

        public Slides(string shape, RigidPose start, Float3 displacement, View view = default(View))
        {
            Bodies = new Placements(shape, start);
            Displacements = new[] { displacement };
            View = view;
        }

        public Placements Bodies { get; set; } = new Placements();
        public ReadOnlyMemory<Float3> Displacements { get; set; }
        public View View { get; set; }
        /// <summary>Null: +y.</summary>
        public Double3? Up { get; set; }
        /// <summary>Anything steeper is a wall. Null: 45.</summary>
        public float? MaxSlopeDegrees { get; set; }
        public float StepHeight { get; set; }
        /// <summary>The gap that a move keeps from what it meets. Null: 0.01.</summary>
        public float? Skin { get; set; }

        internal unsafe hw_slides Lend(Call call) => new hw_slides
        {
            size = (ulong)sizeof(hw_slides), bodies = Call.Need(Bodies, nameof(Bodies)).Lend(call),
            displacements = call.Column(Displacements), view = View.Lend(call),
            has_up = Call.Flag(Up.HasValue), up = Up.GetValueOrDefault(),
            has_max_slope_degrees = Call.Flag(MaxSlopeDegrees.HasValue), max_slope_degrees = MaxSlopeDegrees ?? 0,
            step_height = StepHeight, has_skin = Call.Flag(Skin.HasValue), skin = Skin ?? 0,
        };
    }

    /// <summary>Batches, each of which gets one entry in the Answers.</summary>
    public sealed class Queries
    {
        public List<Rays> Rays { get; } = new List<Rays>();
        public List<Probes> Probes { get; } = new List<Probes>();
        public List<Slides> Slides { get; } = new List<Slides>();

        public void Clear()
        {
            Rays.Clear();
            Probes.Clear();
            Slides.Clear();
        }

        internal unsafe hw_queries* Lend(Call call)
        {
            var rays = (hw_rays*)call.Allocate(Rays.Count, sizeof(hw_rays));
            var probes = (hw_probes*)call.Allocate(Probes.Count, sizeof(hw_probes));
            var slides = (hw_slides*)call.Allocate(Slides.Count, sizeof(hw_slides));
            for (int i = 0; i < Rays.Count; i++) rays[i] = Call.Need(Rays[i], nameof(Rays)).Lend(call);
            for (int i = 0; i < Probes.Count; i++) probes[i] = Call.Need(Probes[i], nameof(Probes)).Lend(call);
            for (int i = 0; i < Slides.Count; i++) slides[i] = Call.Need(Slides[i], nameof(Slides)).Lend(call);
            var queries = (hw_queries*)call.Allocate(1, sizeof(hw_queries));
            *queries = new hw_queries
            {
                size = (ulong)sizeof(hw_queries), rays = rays, rays_count = (ulong)Rays.Count,
                probes = probes, probes_count = (ulong)Probes.Count, slides = slides, slides_count = (ulong)Slides.Count,
            };
            return queries;
        }
    }
}
