using System;
using System.Linq;
using Hullwire;

// What the public types of a simulation hold, laid out as the contract's messages are.
static partial class Responses
{
    static object If<T>(T? value, Func<T, object> plain) where T : struct => value.HasValue ? plain(value.Value) : null;
    static object Of(Quat q) => new { x = q.X, y = q.Y, z = q.Z, w = q.W };
    static object Of(AxisLocks l) => new { x = l.HasFlag(AxisLocks.X), y = l.HasFlag(AxisLocks.Y), z = l.HasFlag(AxisLocks.Z) };
    static object Of(Spring s) => new { stiffness = s.Stiffness, damping = s.Damping, target = s.Target };
    static object Of(Motor m) => new { speed = m.Speed, max_force = m.MaxForce };
    static object Of(SlipCurve c) => new { peak_slip = c.PeakSlip, peak_grip = c.PeakGrip, slide_slip = c.SlideSlip, slide_grip = c.SlideGrip };

    public static object Of(Simulation s) => s == null ? null : new
    {
        gravity = If(s.Gravity, Of), substeps_per_second = s.SubstepsPerSecond,
        max_interval_seconds = s.MaxIntervalSeconds, contact_offset = s.ContactOffset,
        bounce_threshold = s.BounceThreshold, max_depenetration_speed = s.MaxDepenetrationSpeed, max_speed = s.MaxSpeed,
        sleep_speed = s.SleepSpeed, sleep_seconds = s.SleepSeconds,
    };

    public static object Of(SurfaceMaterial s) => s == null ? null : new
    {
        static_friction = s.StaticFriction, dynamic_friction = s.DynamicFriction, bounciness = s.Bounciness,
        friction_combine = "COMBINE_" + Constant(s.FrictionCombine),
        bounce_combine = "COMBINE_" + Constant(s.BounceCombine), rest_offset = s.RestOffset,
        surface_velocity = Of(s.SurfaceVelocity),
    };

    public static object Of(RigidBody s) => s == null ? null : new
    {
        mass = s.Mass, density = s.Density, center_of_mass = If(s.CenterOfMass, Of), inertia = If(s.Inertia, Of),
        inertia_rotation = If(s.InertiaRotation, Of), velocity = Of(s.Velocity),
        angular_velocity = Of(s.AngularVelocity), linear_damping = s.LinearDamping, angular_damping = s.AngularDamping,
        gravity_scale = s.GravityScale, max_angular_speed = s.MaxAngularSpeed, lock_position = Of(s.LockPosition),
        lock_rotation = Of(s.LockRotation), never_sleep = s.NeverSleep,
    };

    public static object Of(RigidJoint s) => s == null ? null : new
    {
        id = s.Id, type = "JOINT_TYPE_" + Constant(s.Type), body = s.Body, connected = s.Connected,
        anchor = Of(s.Anchor), axis = If(s.Axis, Of), connected_anchor = If(s.ConnectedAnchor, Of),
        rest_rotation = If(s.RestRotation, Of), lower = s.Lower, upper = s.Upper, max_swing = s.MaxSwing,
        spring = If(s.Spring, Of), motor = If(s.Motor, Of), break_force = s.BreakForce, break_torque = s.BreakTorque,
        collide = s.Collide,
    };

    public static object Of(Wheel s) => s == null ? null : new
    {
        id = s.Id, body = s.Body, mount = Of(s.Mount), up = If(s.Up, Of), forward = If(s.Forward, Of),
        radius = s.Radius, mass = s.Mass, travel = s.Travel, stiffness = s.Stiffness, damping = s.Damping,
        longitudinal = If(s.Longitudinal, Of), lateral = If(s.Lateral, Of), motor_torque = s.MotorTorque,
        brake_torque = s.BrakeTorque, steer_angle = s.SteerAngle,
    };

    static object Of(ContactImpulses rows) => new
    {
        bodies = Flat(rows.Select(r => r.Bodies)), parts = Flat(rows.Select(r => r.Parts)), point_ids = rows.Select(r => r.PointId),
        points = Flat(rows.Select(r => r.Point)), normals = Flat(rows.Select(r => r.Normal)), impulses = Flat(rows.Select(r => r.Impulse)),
    };

    static object Of(JointStates rows) => new
    {
        joints = rows.Select(r => r.Id), positions = rows.Select(r => r.Position), forces = Flat(rows.Select(r => r.Force)), torques = Flat(rows.Select(r => r.Torque)),
    };

    static object Of(WheelStates rows) => new
    {
        wheels = rows.Select(r => r.Id), extensions = rows.Select(r => r.Extension), spin_angles = rows.Select(r => r.SpinAngle),
        spin_speeds = rows.Select(r => r.SpinSpeed), grounded = rows.Select(r => r.Grounded), ground_bodies = rows.Select(r => r.GroundBody),
        points = Flat(rows.Select(r => r.Point)), normals = Flat(rows.Select(r => r.Normal)), loads = rows.Select(r => r.Load),
        longitudinal_slips = rows.Select(r => r.LongitudinalSlip), lateral_slips = rows.Select(r => r.LateralSlip),
    };
}
