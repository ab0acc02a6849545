using Hullwire.Native;

namespace Hullwire
{
    /// <summary>How two materials' values make a pair's. Of two rules, the later one here counts.</summary>
    public enum Combine { Average = 1, Minimum, Multiply, Maximum }

    /// <summary>A body's friction and bounce, in a simulated scene.</summary>
    public sealed class SurfaceMaterial
    {
        /// <summary>Null: DynamicFriction.</summary>
        public float? StaticFriction { get; set; }
        /// <summary>Null: 0.6.</summary>
        public float? DynamicFriction { get; set; }
        /// <summary>From 0 to 1.</summary>
        public float Bounciness { get; set; }
        public Combine FrictionCombine { get; set; } = Combine.Average;
        public Combine BounceCombine { get; set; } = Combine.Average;
        /// <summary>Two bodies rest this far apart, plus the other's.</summary>
        public float RestOffset { get; set; }
        /// <summary>In the body's frame, as of a conveyor's belt.</summary>
        public Double3 SurfaceVelocity { get; set; }

        internal unsafe hw_material Lend() => new hw_material
        {
            size = (ulong)sizeof(hw_material),
            has_static_friction = Call.Flag(StaticFriction.HasValue), static_friction = StaticFriction ?? 0,
            has_dynamic_friction = Call.Flag(DynamicFriction.HasValue), dynamic_friction = DynamicFriction ?? 0,
            bounciness = Bounciness, friction_combine = (int)FrictionCombine, bounce_combine = (int)BounceCombine,
            rest_offset = RestOffset, surface_velocity = SurfaceVelocity,
        };

        internal static unsafe SurfaceMaterial Read(hw_material* from) => from == null ? null : new SurfaceMaterial
        {
            StaticFriction = Call.If(from->has_static_friction, from->static_friction),
            DynamicFriction = Call.If(from->has_dynamic_friction, from->dynamic_friction),
            Bounciness = from->bounciness,
            FrictionCombine = from->friction_combine == 0 ? Combine.Average : (Combine)from->friction_combine,
            BounceCombine = from->bounce_combine == 0 ? Combine.Average : (Combine)from->bounce_combine,
            RestOffset = from->rest_offset, SurfaceVelocity = from->surface_velocity,
        };
    }
}
