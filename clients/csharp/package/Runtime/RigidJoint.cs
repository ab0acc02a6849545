using Hullwire.Native;

namespace Hullwire
{
    public enum JointType
    {
        Fixed = 1,
        /// <summary>The body turns about the axis. Its position is that angle.</summary>
        Hinge,
        /// <summary>The body moves along the axis. Its position is how far its anchor is past the other.</summary>
        Slider,
        /// <summary>The anchors stay together. Its position is the twist about the axis.</summary>
        Ball,
        /// <summary>Its position is the distance between the anchors. With limits alone it is a rope or a rod.</summary>
        Spring,
    }

    /// <summary>Pulls by Stiffness * (Target - position) - Damping * speed.</summary>
    public struct Spring
    {
        public float Stiffness, Damping, Target;

        public Spring(float stiffness, float damping, float target = 0) { Stiffness = stiffness; Damping = damping; Target = target; }
        internal Spring(hw_joint_spring from) : this(from.stiffness, from.damping, from.target) { }

        internal hw_joint_spring Lend() => new hw_joint_spring { stiffness = Stiffness, damping = Damping, target = Target };
    }

    /// <summary>Holds a speed. With a speed of 0 it is friction.</summary>
    public struct Motor
    {
        public float Speed;
        /// <summary>A torque, where the position is an angle. Null: any.</summary>
        public float? MaxForce;

        public Motor(float speed, float? maxForce = null) { Speed = speed; MaxForce = maxForce; }
        internal Motor(hw_joint_motor from) : this(from.speed, Call.If(from.has_max_force, from.max_force)) { }

        internal hw_joint_motor Lend() =>
            new hw_joint_motor { speed = Speed, has_max_force = Call.Flag(MaxForce.HasValue), max_force = MaxForce ?? 0 };
    }

    /// <summary>Joins two bodies, or one to the world, and is removed with either. Angles are radians.</summary>
    public sealed class RigidJoint
    {
        public RigidJoint(uint id, JointType type, uint body, uint? connected = null)
        {
            Id = id;
            Type = type;
            Body = body;
            Connected = connected;
        }

        public uint Id { get; set; }
        public JointType Type { get; set; }
        public uint Body { get; set; }
        /// <summary>Null: the world.</summary>
        public uint? Connected { get; set; }
        /// <summary>In the frame of Body.</summary>
        public Double3 Anchor { get; set; }
        /// <summary>In the frame of Body. Null: +x.</summary>
        public Double3? Axis { get; set; }
        /// <summary>In the frame of Connected. Null: where Anchor is now.</summary>
        public Double3? ConnectedAnchor { get; set; }
        /// <summary>The rotation of Body in the frame of Connected at which it is not turned. Null: the present one.</summary>
        public Quat? RestRotation { get; set; }
        /// <summary>Limits on its position: an angle or a distance.</summary>
        public float? Lower { get; set; }
        public float? Upper { get; set; }
        /// <summary>Of a ball joint: how far its axis may swing.</summary>
        public float? MaxSwing { get; set; }
        public Spring? Spring { get; set; }
        public Motor? Motor { get; set; }
        /// <summary>It breaks, and is removed, under more than this or BreakTorque.</summary>
        public float? BreakForce { get; set; }
        public float? BreakTorque { get; set; }
        /// <summary>Without this its two bodies do not push each other.</summary>
        public bool Collide { get; set; }

        internal unsafe hw_joint Lend() => new hw_joint
        {
            size = (ulong)sizeof(hw_joint), id = Id, type = (int)Type, body = Body,
            has_connected = Call.Flag(Connected.HasValue), connected = Connected ?? 0, anchor = Anchor,
            has_axis = Call.Flag(Axis.HasValue), axis = Axis.GetValueOrDefault(),
            has_connected_anchor = Call.Flag(ConnectedAnchor.HasValue), connected_anchor = ConnectedAnchor.GetValueOrDefault(),
            has_rest_rotation = Call.Flag(RestRotation.HasValue), rest_rotation = RestRotation.GetValueOrDefault(),
            has_lower = Call.Flag(Lower.HasValue), lower = Lower ?? 0,
            has_upper = Call.Flag(Upper.HasValue), upper = Upper ?? 0,
            has_max_swing = Call.Flag(MaxSwing.HasValue), max_swing = MaxSwing ?? 0,
            has_spring = Call.Flag(Spring.HasValue), spring = Spring.GetValueOrDefault().Lend(),
            has_motor = Call.Flag(Motor.HasValue), motor = Motor.GetValueOrDefault().Lend(),
            has_break_force = Call.Flag(BreakForce.HasValue), break_force = BreakForce ?? 0,
            has_break_torque = Call.Flag(BreakTorque.HasValue), break_torque = BreakTorque ?? 0,
            collide = Call.Flag(Collide),
        };

        internal static unsafe RigidJoint Read(hw_joint* from) =>
            new RigidJoint(from->id, from->type == 0 ? JointType.Fixed : (JointType)from->type, from->body)
        {
            Connected = Call.If(from->has_connected, from->connected), Anchor = from->anchor,
            Axis = Call.If(from->has_axis, from->axis),
            ConnectedAnchor = Call.If(from->has_connected_anchor, from->connected_anchor),
            RestRotation = Call.If(from->has_rest_rotation, from->rest_rotation),
            Lower = Call.If(from->has_lower, from->lower), Upper = Call.If(from->has_upper, from->upper),
            MaxSwing = Call.If(from->has_max_swing, from->max_swing),
            Spring = Call.If(from->has_spring, new Spring(from->spring)),
            Motor = Call.If(from->has_motor, new Motor(from->motor)),
            BreakForce = Call.If(from->has_break_force, from->break_force),
            BreakTorque = Call.If(from->has_break_torque, from->break_torque), Collide = from->collide != 0,
        };

        internal static unsafe RigidJoint[] All(hw_joint** from, ulong count)
        {
            var all = new RigidJoint[count];
            for (int i = 0; i < all.Length; i++) all[i] = Read(from[i]);
            return all;
        }
    }
}
