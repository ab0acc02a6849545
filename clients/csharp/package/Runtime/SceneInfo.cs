using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    public struct SceneOptions
    {
        /// <summary>Bodies this close already make a contact: the contact offset.</summary>
        public float Margin { get; set; }
        /// <summary>How far back queries can look.</summary>
        public double HistorySeconds { get; set; }
        /// <summary>How far past the last step queries can look.</summary>
        public double ExtrapolationSeconds { get; set; }
        /// <summary>As in Unity: two solid bodies meet only if at least one is dynamic.</summary>
        public bool DynamicContactsOnly { get; set; }
        /// <summary>The scene is deleted once nobody has used it for this long. 0: never.</summary>
        public double IdleSeconds { get; set; }
        /// <summary>The scene outlives its daemon: a restart loses nothing, and a crash only its last steps.</summary>
        public bool Durable { get; set; }
        /// <summary>With one, each step but the first advances the dynamic bodies by the time since the last.</summary>
        public Simulation Simulation { get; set; }

        internal unsafe hw_scene_options Lend(Call call)
        {
            var lent = new hw_scene_options
            {
                size = (ulong)sizeof(hw_scene_options), margin = Margin, history_seconds = HistorySeconds,
                extrapolation_seconds = ExtrapolationSeconds, dynamic_contacts_only = Call.Flag(DynamicContactsOnly),
                idle_seconds = IdleSeconds, durable = Call.Flag(Durable),
            };
            if (Simulation != null) *(lent.simulation = (hw_simulation*)call.Allocate(1, sizeof(hw_simulation))) = Simulation.Lend();
            return lent;
        }
    }

    public sealed class SceneInfo
    {
        internal unsafe SceneInfo(hw_scene_info* from)
        {
            hw_scene_options* options = from->options;
            Name = Utf8.Read(from->name);
            Options = new SceneOptions
            {
                Margin = options->margin, HistorySeconds = options->history_seconds,
                ExtrapolationSeconds = options->extrapolation_seconds,
                DynamicContactsOnly = options->dynamic_contacts_only != 0, IdleSeconds = options->idle_seconds,
                Durable = options->durable != 0, Simulation = Simulation.Read(options->simulation),
            };
            Tick = from->tick;
            Time = from->time;
            BodyCount = (int)from->body_count;
            Instance = from->instance;
            Epoch = from->epoch;
            OldestTime = from->oldest_time;
            MemoryBytes = from->memory_bytes;
            Bodies = Body.All(from->bodies, from->bodies == null ? 0 : from->body_count);
            Joints = RigidJoint.All(from->joints, from->joint_count);
            Wheels = Wheel.All(from->wheels, from->wheel_count);
            Asleep = new Rows<uint>().Set(from->asleep).Span.ToArray();
        }

        public string Name { get; }
        public SceneOptions Options { get; }
        public ulong Tick { get; }
        public double Time { get; }
        public int BodyCount { get; }
        /// <summary>A scene that is made again under the same name has another.</summary>
        public ulong Instance { get; }
        /// <summary>1 at first. It rises whenever steps may have been lost.</summary>
        public ulong Epoch { get; }
        /// <summary>The earliest time that a query can look at.</summary>
        public double OldestTime { get; }
        public ulong MemoryBytes { get; }
        /// <summary>Empty unless they were asked for.</summary>
        public IReadOnlyList<Body> Bodies { get; }
        /// <summary>These three come with Bodies, in ascending order of id.</summary>
        public IReadOnlyList<RigidJoint> Joints { get; }
        public IReadOnlyList<Wheel> Wheels { get; }
        public IReadOnlyList<uint> Asleep { get; }
    }
}
