using System;

namespace Hullwire
{
    /// <summary>A position in the world.</summary>
    public struct Double3
    {
        public double X, Y, Z;

        public Double3(double x, double y, double z) { X = x; Y = y; Z = z; }
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");

#if UNITY_2021_3_OR_NEWER
        public static implicit operator Double3(UnityEngine.Vector3 v) => new Double3(v.x, v.y, v.z);
        public static explicit operator UnityEngine.Vector3(Double3 v) =>
            new UnityEngine.Vector3((float)v.X, (float)v.Y, (float)v.Z);
#endif
    }

    /// <summary>A direction, a displacement or a point of a shape.</summary>
    public struct Float3
    {
        public float X, Y, Z;

        public Float3(float x, float y, float z) { X = x; Y = y; Z = z; }
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");

#if UNITY_2021_3_OR_NEWER
        public static implicit operator Float3(UnityEngine.Vector3 v) => new Float3(v.x, v.y, v.z);
        public static implicit operator UnityEngine.Vector3(Float3 v) => new UnityEngine.Vector3(v.X, v.Y, v.Z);
#endif
    }

    /// <summary>A quaternion, of any length but zero.</summary>
    public struct Quat
    {
        public float X, Y, Z, W;

        public Quat(float x, float y, float z, float w) { X = x; Y = y; Z = z; W = w; }
        public static Quat Identity => new Quat(0, 0, 0, 1);
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");

#if UNITY_2021_3_OR_NEWER
        public static implicit operator Quat(UnityEngine.Quaternion q) => new Quat(q.x, q.y, q.z, q.w);
        public static implicit operator UnityEngine.Quaternion(Quat q) =>
            new UnityEngine.Quaternion(q.X, q.Y, q.Z, q.W);
#endif
    }

    /// <summary>A position and a rotation. The default is the origin, unturned.</summary>
    public struct RigidPose
    {
        public Double3 Position;
        public Quat Rotation;

        public RigidPose(Double3 position, Quat rotation) { Position = position; Rotation = rotation; }
        public RigidPose(double x, double y, double z) : this(new Double3(x, y, z), Quat.Identity) { }

        internal Quat RotationOrIdentity =>
            Rotation.X == 0 && Rotation.Y == 0 && Rotation.Z == 0 && Rotation.W == 0 ? Quat.Identity : Rotation;
    }

    /// <summary>Two bodies, by index in a request or by id in a scene; or two parts.</summary>
    public struct Pair : IEquatable<Pair>
    {
        public uint A, B;

        public Pair(uint a, uint b) { A = a; B = b; }
        public bool Equals(Pair other) => A == other.A && B == other.B;
        public override bool Equals(object other) => other is Pair && Equals((Pair)other);
        public override int GetHashCode() => unchecked((int)(A * 2654435761u + B));
        public override string ToString() => $"({A}, {B})";
    }

    /// <summary>How much to say about each pair that hits.</summary>
    public enum Detail
    {
        /// <summary>Only whether it hits.</summary>
        Flags = 1,
        /// <summary>One point: the deepest or closest.</summary>
        Deepest = 2,
        /// <summary>Up to four points that span the contact area.</summary>
        Manifold = 3,
        /// <summary>Every corner of the contact area.</summary>
        Polygon = 4,
        /// <summary>For a step alone: its events, with no contacts.</summary>
        Events = 5,
    }
}
