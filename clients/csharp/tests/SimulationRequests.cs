using System;
using System.Json;
using System.Linq;
using Hullwire;

// The parts of a conformance case's requests that are for a simulation.
static partial class Requests
{
    static T? If<T>(this JsonValue json, string key, Func<JsonValue, T> read) where T : struct => json.At(key) == null ? (T?)null : read(json[key]);
    static T? Row<T>(T[] column, int i) where T : struct => column.Length == 0 ? (T?)null : column[i];
    static Quat Rotation(JsonValue q) => new Quat(q.Float("x"), q.Float("y"), q.Float("z"), q.Float("w"));
    static SlipCurve Curve(JsonValue c) => new SlipCurve(c.Float("peak_slip"), c.Float("peak_grip"), c.Float("slide_slip"), c.Float("slide_grip"));
    static AxisLocks Locks(JsonValue l) => (l.Flag("x") ? AxisLocks.X : 0) | (l.Flag("y") ? AxisLocks.Y : 0) | (l.Flag("z") ? AxisLocks.Z : 0);

    static Simulation ReadSimulation(JsonValue json) => json == null ? null : new Simulation
    {
        Gravity = json.If("gravity", Vector), SubstepsPerSecond = (uint?)json.Maybe("substeps_per_second"),
        MaxIntervalSeconds = (float?)json.Maybe("max_interval_seconds"),
        ContactOffset = (float?)json.Maybe("contact_offset"), BounceThreshold = (float?)json.Maybe("bounce_threshold"),
        MaxDepenetrationSpeed = (float?)json.Maybe("max_depenetration_speed"),
        MaxSpeed = (float?)json.Maybe("max_speed"), SleepSpeed = (float?)json.Maybe("sleep_speed"),
        SleepSeconds = (float?)json.Maybe("sleep_seconds"),
    };

    static SurfaceMaterial ReadMaterial(JsonValue json) => json == null ? null : new SurfaceMaterial
    {
        StaticFriction = (float?)json.Maybe("static_friction"),
        DynamicFriction = (float?)json.Maybe("dynamic_friction"), Bounciness = json.Float("bounciness"),
        FrictionCombine = Choice(json, "friction_combine", "COMBINE_", Combine.Average),
        BounceCombine = Choice(json, "bounce_combine", "COMBINE_", Combine.Average),
        RestOffset = json.Float("rest_offset"), SurfaceVelocity = Vector(json.At("surface_velocity")),
    };

    static RigidBody ReadRigidBody(JsonValue json) => json == null ? null : new RigidBody
    {
        Mass = (float?)json.Maybe("mass"), Density = (float?)json.Maybe("density"),
        CenterOfMass = json.If("center_of_mass", Vector), Inertia = json.If("inertia", Vector),
        InertiaRotation = json.If("inertia_rotation", Rotation), Velocity = Vector(json.At("velocity")),
        AngularVelocity = Vector(json.At("angular_velocity")), LinearDamping = json.Float("linear_damping"),
        AngularDamping = (float?)json.Maybe("angular_damping"), GravityScale = (float?)json.Maybe("gravity_scale"),
        MaxAngularSpeed = (float?)json.Maybe("max_angular_speed"), LockPosition = Locks(json.At("lock_position")),
        LockRotation = Locks(json.At("lock_rotation")), NeverSleep = json.Flag("never_sleep"),
    };

    static RigidJoint ReadJoint(JsonValue json) => new RigidJoint(json.Uint("id"), Choice(json, "type", "JOINT_TYPE_", JointType.Fixed), json.Uint("body"))
    {
        Connected = (uint?)json.Maybe("connected"), Anchor = Vector(json.At("anchor")), Axis = json.If("axis", Vector),
        ConnectedAnchor = json.If("connected_anchor", Vector), RestRotation = json.If("rest_rotation", Rotation),
        Lower = (float?)json.Maybe("lower"), Upper = (float?)json.Maybe("upper"),
        MaxSwing = (float?)json.Maybe("max_swing"),
        Spring = json.If("spring", s => new Spring(s.Float("stiffness"), s.Float("damping"), s.Float("target"))),
        Motor = json.If("motor", m => new Motor(m.Float("speed"), (float?)m.Maybe("max_force"))),
        BreakForce = (float?)json.Maybe("break_force"), BreakTorque = (float?)json.Maybe("break_torque"),
        Collide = json.Flag("collide"),
    };

    static Wheel ReadWheel(JsonValue json) => new Wheel(json.Uint("id"), json.Uint("body"), Vector(json.At("mount")))
    {
        Up = json.If("up", Vector), Forward = json.If("forward", Vector), Radius = (float?)json.Maybe("radius"),
        Mass = (float?)json.Maybe("mass"), Travel = (float?)json.Maybe("travel"),
        Stiffness = (float?)json.Maybe("stiffness"), Damping = (float?)json.Maybe("damping"),
        Longitudinal = json.If("longitudinal", Curve), Lateral = json.If("lateral", Curve),
        MotorTorque = json.Float("motor_torque"), BrakeTorque = json.Float("brake_torque"),
        SteerAngle = json.Float("steer_angle"),
    };

    static void AddForces(StepRequest step, JsonValue json)
    {
        ForceKind kind = Choice(json, "mode", "FORCE_MODE_", ForceKind.Force);
        uint[] bodies = Uints(json.At("bodies"));
        Float3[] forces = Float3s(json.At("forces")), torques = Float3s(json.At("torques"));
        Double3[] points = Double3s(json.At("points"));
        if (forces.Length > 0 && points.Length == 0) step.AddForces(bodies, forces, kind);
        for (int i = 0; i < points.Length; i++) step.AddForceAtPosition(bodies[i], forces[i], points[i], kind);
        for (int i = 0; i < torques.Length; i++) step.AddTorque(bodies[i], torques[i], kind);
    }

    static void FillSimulated(StepRequest step, JsonValue json)
    {
        foreach (uint id in Uints(json.At("remove_joints"))) step.RemoveJoint(id);
        foreach (uint id in Uints(json.At("remove_wheels"))) step.RemoveWheel(id);
        step.PutJoints.AddRange(json.At("put_joints").Items().Select(ReadJoint));
        step.PutWheels.AddRange(json.At("put_wheels").Items().Select(ReadWheel));
        JsonValue targets = json.At("joint_targets"), inputs = json.At("wheel_inputs"), velocities = json.At("velocities");
        uint[] joints = Uints(targets.At("joints")), wheels = Uints(inputs.At("wheels"));
        for (int i = 0; i < joints.Length; i++)
            step.DriveJoint(joints[i], Row(Floats(targets.At("spring_targets")), i), Row(Floats(targets.At("motor_speeds")), i));
        for (int i = 0; i < wheels.Length; i++)
            step.DriveWheel(wheels[i], Row(Floats(inputs.At("motor_torques")), i), Row(Floats(inputs.At("brake_torques")), i), Row(Floats(inputs.At("steer_angles")), i));
        step.SetVelocities(Uints(velocities.At("bodies")), Float3s(velocities.At("linear")), Float3s(velocities.At("angular")));
        foreach (JsonValue batch in json.At("forces").Items()) AddForces(step, batch);
        foreach (uint id in Uints(json.At("wake"))) step.Wake(id);
        foreach (uint id in Uints(json.At("sleep"))) step.Sleep(id);
        step.Paused = json.Flag("paused");
        step.ReportVelocities = json.Flag("report_velocities");
    }
}
