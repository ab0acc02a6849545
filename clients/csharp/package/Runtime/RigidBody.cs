using System;
using Hullwire.Native;

namespace Hullwire
{
    /// <summary>Axes of the world.</summary>
    [Flags]
    public enum AxisLocks { None = 0, X = 1, Y = 2, Z = 4, All = X | Y | Z }

    /// <summary>How a dynamic body of a simulated scene moves.</summary>
    public sealed class RigidBody
    {
        /// <summary>At most one of Mass and Density. Neither: a density of 1,000.</summary>
        public float? Mass { get; set; }
        public float? Density { get; set; }
        /// <summary>In the body's frame. Null: the shape's centroid.</summary>
        public Double3? CenterOfMass { get; set; }
        /// <summary>The three principal moments. Null: the shape's.</summary>
        public Double3? Inertia { get; set; }
        public Quat? InertiaRotation { get; set; }
        /// <summary>Of the centre of mass, in world axes.</summary>
        public Double3 Velocity { get; set; }
        public Double3 AngularVelocity { get; set; }
        /// <summary>A speed falls by the factor e in 1 / damping seconds.</summary>
        public float LinearDamping { get; set; }
        /// <summary>Null: 0.05.</summary>
        public float? AngularDamping { get; set; }
        /// <summary>Null: 1.</summary>
        public float? GravityScale { get; set; }
        /// <summary>Null: 50.</summary>
        public float? MaxAngularSpeed { get; set; }
        public AxisLocks LockPosition { get; set; }
        public AxisLocks LockRotation { get; set; }
        /// <summary>It keeps its island awake.</summary>
        public bool NeverSleep { get; set; }

        internal unsafe hw_rigid_body Lend() => new hw_rigid_body
        {
            size = (ulong)sizeof(hw_rigid_body), has_mass = Call.Flag(Mass.HasValue), mass = Mass ?? 0,
            has_density = Call.Flag(Density.HasValue), density = Density ?? 0,
            has_center_of_mass = Call.Flag(CenterOfMass.HasValue), center_of_mass = CenterOfMass.GetValueOrDefault(),
            has_inertia = Call.Flag(Inertia.HasValue), inertia = Inertia.GetValueOrDefault(),
            has_inertia_rotation = Call.Flag(InertiaRotation.HasValue), inertia_rotation = InertiaRotation.GetValueOrDefault(),
            velocity = Velocity, angular_velocity = AngularVelocity, linear_damping = LinearDamping,
            has_angular_damping = Call.Flag(AngularDamping.HasValue), angular_damping = AngularDamping ?? 0,
            has_gravity_scale = Call.Flag(GravityScale.HasValue), gravity_scale = GravityScale ?? 0,
            has_max_angular_speed = Call.Flag(MaxAngularSpeed.HasValue), max_angular_speed = MaxAngularSpeed ?? 0,
            lock_position = Lend(LockPosition), lock_rotation = Lend(LockRotation), never_sleep = Call.Flag(NeverSleep),
        };

        internal static unsafe RigidBody Read(hw_rigid_body* from) => from == null ? null : new RigidBody
        {
            Mass = Call.If(from->has_mass, from->mass), Density = Call.If(from->has_density, from->density),
            CenterOfMass = Call.If(from->has_center_of_mass, from->center_of_mass),
            Inertia = Call.If(from->has_inertia, from->inertia),
            InertiaRotation = Call.If(from->has_inertia_rotation, from->inertia_rotation), Velocity = from->velocity,
            AngularVelocity = from->angular_velocity, LinearDamping = from->linear_damping,
            AngularDamping = Call.If(from->has_angular_damping, from->angular_damping),
            GravityScale = Call.If(from->has_gravity_scale, from->gravity_scale),
            MaxAngularSpeed = Call.If(from->has_max_angular_speed, from->max_angular_speed),
            LockPosition = Read(from->lock_position), LockRotation = Read(from->lock_rotation),
            NeverSleep = from->never_sleep != 0,
        };

        static hw_axis_locks Lend(AxisLocks locks) => new hw_axis_locks
        {
            x = Call.Flag((locks & AxisLocks.X) != 0), y = Call.Flag((locks & AxisLocks.Y) != 0), z = Call.Flag((locks & AxisLocks.Z) != 0),
        };

        static AxisLocks Read(hw_axis_locks locks) =>
            (locks.x != 0 ? AxisLocks.X : 0) | (locks.y != 0 ? AxisLocks.Y : 0) | (locks.z != 0 ? AxisLocks.Z : 0);
    }
}
