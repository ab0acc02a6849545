// The few members of UnityEngine that the package and its sample use, so that they can be compiled
// and run without Unity.
namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
    }

    public class Transform
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = new Quaternion(0, 0, 0, 1);
    }

    public class MonoBehaviour { }

    // So that a name of the package that clashes with one of these fails to compile.
    public class Joint { }
    public class Material { }
    public class Rigidbody { }
    public enum ForceMode { }
    public struct JointMotor { }
    public struct JointSpring { }

    public static class Time
    {
        public static double fixedTimeAsDouble { get; set; }
    }
}
