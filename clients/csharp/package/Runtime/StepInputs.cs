using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    /// <summary>Unity's ForceMode, under a name that does not clash with it. The numbers differ.</summary>
    public enum ForceKind
    {
        /// <summary>Throughout this step.</summary>
        Force = 1,
        /// <summary>The same, whatever the mass and inertia.</summary>
        Acceleration,
        /// <summary>At this step's start.</summary>
        Impulse,
        /// <summary>The same, whatever the mass and inertia.</summary>
        VelocityChange,
    }

    // What a step tells a simulation. Vectors are in world axes.
    public sealed partial class StepRequest
    {
        readonly Rows<uint> removedJoints = new Rows<uint>(), removedWheels = new Rows<uint>();
        readonly Rows<uint> drivenJoints = new Rows<uint>(), drivenWheels = new Rows<uint>();
        readonly Rows<float> springTargets = new Rows<float>(), motorSpeeds = new Rows<float>();
        readonly Rows<float> motorTorques = new Rows<float>(), brakeTorques = new Rows<float>(), steerAngles = new Rows<float>();
        readonly Rows<uint> launched = new Rows<uint>(), woken = new Rows<uint>(), putToSleep = new Rows<uint>();
        readonly Rows<Float3> linearVelocities = new Rows<Float3>(), angularVelocities = new Rows<Float3>();
        readonly Pushes pushes = new Pushes();

        /// <summary>Adds joints, or replaces them.</summary>
        public List<RigidJoint> PutJoints { get; } = new List<RigidJoint>();
        /// <summary>Adds wheels, or replaces them.</summary>
        public List<Wheel> PutWheels { get; } = new List<Wheel>();
        /// <summary>The time passes, but the simulation does not advance.</summary>
        public bool Paused { get; set; }
        /// <summary>Fills the response's Velocities and AngularVelocities.</summary>
        public bool ReportVelocities { get; set; }

        public void RemoveJoint(uint id) => removedJoints.Add(id);
        public void RemoveWheel(uint id) => removedWheels.Add(id);
        public void Wake(uint body) => woken.Add(body);
        /// <summary>At the step's end it stops and sleeps, with its whole island.</summary>
        public void Sleep(uint body) => putToSleep.Add(body);

        /// <summary>It lasts until it is set again. What is null stays; the calls of one step all leave the same null.</summary>
        public void DriveJoint(uint id, float? springTarget = null, float? motorSpeed = null)
        {
            drivenJoints.Add(id);
            springTargets.Add(springTarget);
            motorSpeeds.Add(motorSpeed);
        }

        /// <summary>It lasts until it is set again. What is null stays; the calls of one step all leave the same null.</summary>
        public void DriveWheel(uint id, float? motorTorque = null, float? brakeTorque = null, float? steerAngle = null)
        {
            drivenWheels.Add(id);
            motorTorques.Add(motorTorque);
            brakeTorques.Add(brakeTorque);
            steerAngles.Add(steerAngle);
        }

        /// <summary>What is null stays; the calls of one step all leave the same null.</summary>
        public void SetVelocity(uint body, Float3? linear = null, Float3? angular = null)
        {
            launched.Add(body);
            linearVelocities.Add(linear);
            angularVelocities.Add(angular);
        }

        /// <summary>Appends many. Each span has one per body, or none.</summary>
        public void SetVelocities(ReadOnlySpan<uint> bodies, ReadOnlySpan<Float3> linear, ReadOnlySpan<Float3> angular = default(ReadOnlySpan<Float3>))
        {
            if (linear.Length != bodies.Length && !linear.IsEmpty) throw new ArgumentException("needs one per body, or none", nameof(linear));
            if (angular.Length != bodies.Length && !angular.IsEmpty) throw new ArgumentException("needs one per body, or none", nameof(angular));
            launched.Add(bodies);
            linearVelocities.Add(linear);
            angularVelocities.Add(angular);
        }

        /// <summary>At the centre of mass.</summary>
        public void AddForce(uint body, Float3 force, ForceKind kind = ForceKind.Force) =>
            pushes.Add(Pushes.Shape.Force, kind, body, force);

        public void AddForceAtPosition(uint body, Float3 force, Double3 position, ForceKind kind = ForceKind.Force) =>
            pushes.Add(Pushes.Shape.ForceAtPoint, kind, body, force).Points.Add(position);

        public void AddTorque(uint body, Float3 torque, ForceKind kind = ForceKind.Force) =>
            pushes.Add(Pushes.Shape.Torque, kind, body, torque);

        /// <summary>Appends many, each at its body's centre of mass.</summary>
        public void AddForces(ReadOnlySpan<uint> bodies, ReadOnlySpan<Float3> forces, ForceKind kind = ForceKind.Force)
        {
            if (forces.Length != bodies.Length) throw new ArgumentException("needs one per body", nameof(forces));
            Pushes.Batch batch = pushes.Of(Pushes.Shape.Force, kind);
            batch.Bodies.Add(bodies);
            batch.Vectors.Add(forces);
        }

        void ClearSimulated()
        {
            removedJoints.Clear();
            removedWheels.Clear();
            PutJoints.Clear();
            PutWheels.Clear();
            drivenJoints.Clear();
            springTargets.Clear();
            motorSpeeds.Clear();
            drivenWheels.Clear();
            motorTorques.Clear();
            brakeTorques.Clear();
            steerAngles.Clear();
            launched.Clear();
            linearVelocities.Clear();
            angularVelocities.Clear();
            pushes.Clear();
            woken.Clear();
            putToSleep.Clear();
        }

        unsafe void LendSimulated(Call call, hw_step_request* to)
        {
            to->remove_joints = call.Column(removedJoints.Memory);
            to->remove_wheels = call.Column(removedWheels.Memory);
            to->put_joints = (hw_joint*)call.Allocate(PutJoints.Count, sizeof(hw_joint));
            foreach (RigidJoint joint in PutJoints) to->put_joints[to->put_joints_count++] = Call.Need(joint, nameof(PutJoints)).Lend();
            to->put_wheels = (hw_wheel*)call.Allocate(PutWheels.Count, sizeof(hw_wheel));
            foreach (Wheel wheel in PutWheels) to->put_wheels[to->put_wheels_count++] = Call.Need(wheel, nameof(PutWheels)).Lend();
            if (drivenJoints.Count > 0)
            {
                *(to->joint_targets = (hw_joint_targets*)call.Allocate(1, sizeof(hw_joint_targets))) = new hw_joint_targets
                {
                    size = (ulong)sizeof(hw_joint_targets), joints = call.Column(drivenJoints.Memory),
                    spring_targets = call.Column(springTargets.Memory), motor_speeds = call.Column(motorSpeeds.Memory),
                };
            }
            if (drivenWheels.Count > 0)
            {
                *(to->wheel_inputs = (hw_wheel_inputs*)call.Allocate(1, sizeof(hw_wheel_inputs))) = new hw_wheel_inputs
                {
                    size = (ulong)sizeof(hw_wheel_inputs), wheels = call.Column(drivenWheels.Memory), motor_torques = call.Column(motorTorques.Memory),
                    brake_torques = call.Column(brakeTorques.Memory), steer_angles = call.Column(steerAngles.Memory),
                };
            }
            if (launched.Count > 0)
            {
                *(to->velocities = (hw_velocities*)call.Allocate(1, sizeof(hw_velocities))) = new hw_velocities
                {
                    size = (ulong)sizeof(hw_velocities), bodies = call.Column(launched.Memory),
                    linear = call.Column(linearVelocities.Memory), angular = call.Column(angularVelocities.Memory),
                };
            }
            pushes.Lend(call, to);
            to->wake = call.Column(woken.Memory);
            to->sleep = call.Column(putToSleep.Memory);
            to->paused = Call.Flag(Paused);
            to->report_velocities = Call.Flag(ReportVelocities);
        }
    }
}
