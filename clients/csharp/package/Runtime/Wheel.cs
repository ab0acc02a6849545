using Hullwire.Native;

namespace Hullwire
{
    /// <summary>A tyre's grip, as a share of its load. It rises from 0 to the peak, goes on to the slide, and stays.</summary>
    public struct SlipCurve
    {
        public float PeakSlip, PeakGrip, SlideSlip, SlideGrip;

        public SlipCurve(float peakSlip, float peakGrip, float slideSlip, float slideGrip)
        {
            PeakSlip = peakSlip;
            PeakGrip = peakGrip;
            SlideSlip = slideSlip;
            SlideGrip = slideGrip;
        }

        internal SlipCurve(hw_slip_curve from) : this(from.peak_slip, from.peak_grip, from.slide_slip, from.slide_grip) { }

        internal hw_slip_curve Lend() =>
            new hw_slip_curve { peak_slip = PeakSlip, peak_grip = PeakGrip, slide_slip = SlideSlip, slide_grip = SlideGrip };
    }

    /// <summary>A ray from a dynamic body, which carries it on a spring and grips the ground.</summary>
    public sealed class Wheel
    {
        public Wheel(uint id, uint body, Double3 mount)
        {
            Id = id;
            Body = body;
            Mount = mount;
        }

        public uint Id { get; set; }
        public uint Body { get; set; }
        /// <summary>In the body's frame: the hub when the suspension is fully compressed.</summary>
        public Double3 Mount { get; set; }
        /// <summary>In the body's frame. Null: +y, and +z for Forward.</summary>
        public Double3? Up { get; set; }
        public Double3? Forward { get; set; }
        /// <summary>Null: 0.35.</summary>
        public float? Radius { get; set; }
        /// <summary>It gives the wheel a disc's inertia, and adds nothing to the body. Null: 20.</summary>
        public float? Mass { get; set; }
        /// <summary>How far the hub can drop from Mount. Null: 0.3.</summary>
        public float? Travel { get; set; }
        /// <summary>Null, also for Damping: what suits the body's mass.</summary>
        public float? Stiffness { get; set; }
        public float? Damping { get; set; }
        public SlipCurve? Longitudinal { get; set; }
        public SlipCurve? Lateral { get; set; }
        /// <summary>Positive drives forwards.</summary>
        public float MotorTorque { get; set; }
        public float BrakeTorque { get; set; }
        /// <summary>In radians, about Up.</summary>
        public float SteerAngle { get; set; }

        internal unsafe hw_wheel Lend() => new hw_wheel
        {
            size = (ulong)sizeof(hw_wheel), id = Id, body = Body, mount = Mount,
            has_up = Call.Flag(Up.HasValue), up = Up.GetValueOrDefault(),
            has_forward = Call.Flag(Forward.HasValue), forward = Forward.GetValueOrDefault(),
            has_radius = Call.Flag(Radius.HasValue), radius = Radius ?? 0,
            has_mass = Call.Flag(Mass.HasValue), mass = Mass ?? 0,
            has_travel = Call.Flag(Travel.HasValue), travel = Travel ?? 0,
            has_stiffness = Call.Flag(Stiffness.HasValue), stiffness = Stiffness ?? 0,
            has_damping = Call.Flag(Damping.HasValue), damping = Damping ?? 0,
            has_longitudinal = Call.Flag(Longitudinal.HasValue), longitudinal = Longitudinal.GetValueOrDefault().Lend(),
            has_lateral = Call.Flag(Lateral.HasValue), lateral = Lateral.GetValueOrDefault().Lend(),
            motor_torque = MotorTorque, brake_torque = BrakeTorque, steer_angle = SteerAngle,
        };

        internal static unsafe Wheel Read(hw_wheel* from) => new Wheel(from->id, from->body, from->mount)
        {
            Up = Call.If(from->has_up, from->up), Forward = Call.If(from->has_forward, from->forward),
            Radius = Call.If(from->has_radius, from->radius), Mass = Call.If(from->has_mass, from->mass),
            Travel = Call.If(from->has_travel, from->travel), Stiffness = Call.If(from->has_stiffness, from->stiffness),
            Damping = Call.If(from->has_damping, from->damping),
            Longitudinal = Call.If(from->has_longitudinal, new SlipCurve(from->longitudinal)),
            Lateral = Call.If(from->has_lateral, new SlipCurve(from->lateral)), MotorTorque = from->motor_torque,
            BrakeTorque = from->brake_torque, SteerAngle = from->steer_angle,
        };

        internal static unsafe Wheel[] All(hw_wheel** from, ulong count)
        {
            var all = new Wheel[count];
            for (int i = 0; i < all.Length; i++) all[i] = Read(from[i]);
            return all;
        }
    }
}
