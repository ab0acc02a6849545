using Hullwire.Native;

namespace Hullwire
{
    /// <summary>A contact point at which the simulation pushed during a step.</summary>
    public struct ContactImpulse
    {
        /// <summary>The lower id is A.</summary>
        public Pair Bodies;
        public Pair Parts;
        public uint PointId;
        public Double3 Point;
        /// <summary>Unit, from A towards B.</summary>
        public Float3 Normal;
        /// <summary>All that B got there, friction included. A got the opposite.</summary>
        public Float3 Impulse;
    }

    public sealed class ContactImpulses : RowList<ContactImpulse>
    {
        readonly Rows<Pair> bodies = new Rows<Pair>(), parts = new Rows<Pair>();
        readonly Rows<uint> pointIds = new Rows<uint>();
        readonly Rows<Double3> points = new Rows<Double3>();
        readonly Rows<Float3> normals = new Rows<Float3>(), impulses = new Rows<Float3>();

        internal ContactImpulses() { }

        public override int Count => bodies.Count;
        public override ContactImpulse this[int i] => new ContactImpulse
        {
            Bodies = bodies[i], Parts = parts[i], PointId = pointIds[i], Point = points[i], Normal = normals[i],
            Impulse = impulses[i],
        };

        internal unsafe void Fill(hw_impulses* from)
        {
            bodies.Set(from->bodies);
            parts.Set(from->parts);
            pointIds.Set(from->point_ids);
            points.Set(from->points);
            normals.Set(from->normals);
            impulses.Set(from->impulses);
        }
    }

    /// <summary>A joint after a step.</summary>
    public struct JointState
    {
        public uint Id;
        /// <summary>An angle in radians, or a distance.</summary>
        public float Position;
        /// <summary>On its Body, in world axes.</summary>
        public Float3 Force;
        /// <summary>About its anchor.</summary>
        public Float3 Torque;
    }

    public sealed class JointStates : RowList<JointState>
    {
        readonly Rows<uint> joints = new Rows<uint>();
        readonly Rows<float> positions = new Rows<float>();
        readonly Rows<Float3> forces = new Rows<Float3>(), torques = new Rows<Float3>();

        internal JointStates() { }

        public override int Count => joints.Count;
        public override JointState this[int i] => new JointState
        {
            Id = joints[i], Position = positions[i], Force = forces[i], Torque = torques[i],
        };

        internal unsafe void Fill(hw_joint_states* from)
        {
            joints.Set(from->joints);
            positions.Set(from->positions);
            forces.Set(from->forces);
            torques.Set(from->torques);
        }
    }

    /// <summary>A wheel after a step.</summary>
    public struct WheelState
    {
        public uint Id;
        /// <summary>How far the hub is below its mount.</summary>
        public float Extension;
        /// <summary>In radians. Positive rolls forwards.</summary>
        public float SpinAngle;
        public float SpinSpeed;
        /// <summary>Without this, the rest are 0.</summary>
        public bool Grounded;
        public uint GroundBody;
        public Double3 Point;
        public Float3 Normal;
        /// <summary>The force with which it presses on the ground.</summary>
        public float Load;
        public float LongitudinalSlip;
        public float LateralSlip;
    }

    public sealed class WheelStates : RowList<WheelState>
    {
        readonly Rows<uint> wheels = new Rows<uint>(), groundBodies = new Rows<uint>();
        readonly Rows<float> extensions = new Rows<float>(), spinAngles = new Rows<float>(), spinSpeeds = new Rows<float>();
        readonly Rows<float> loads = new Rows<float>(), longitudinalSlips = new Rows<float>(), lateralSlips = new Rows<float>();
        readonly Rows<bool> grounded = new Rows<bool>();
        readonly Rows<Double3> points = new Rows<Double3>();
        readonly Rows<Float3> normals = new Rows<Float3>();

        internal WheelStates() { }

        public override int Count => wheels.Count;
        public override WheelState this[int i] => new WheelState
        {
            Id = wheels[i], Extension = extensions[i], SpinAngle = spinAngles[i], SpinSpeed = spinSpeeds[i],
            Grounded = grounded[i], GroundBody = groundBodies[i], Point = points[i], Normal = normals[i],
            Load = loads[i], LongitudinalSlip = longitudinalSlips[i], LateralSlip = lateralSlips[i],
        };

        internal unsafe void Fill(hw_wheel_states* from)
        {
            wheels.Set(from->wheels);
            extensions.Set(from->extensions);
            spinAngles.Set(from->spin_angles);
            spinSpeeds.Set(from->spin_speeds);
            grounded.Set(from->grounded);
            groundBodies.Set(from->ground_bodies);
            points.Set(from->points);
            normals.Set(from->normals);
            loads.Set(from->loads);
            longitudinalSlips.Set(from->longitudinal_slips);
            lateralSlips.Set(from->lateral_slips);
        }
    }
}
