using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    public struct RayHit
    {
        /// <summary>The ray's index in its batch.</summary>
        public int Ray;
        public uint Body;
        public uint Part;
        public float Fraction;
        public Double3 Point;
        public Float3 Normal;
    }

    /// <summary>In ray order. A ray with no row missed, unless it has expired.</summary>
    public sealed class RayHits : RowList<RayHit>
    {
        readonly Rows<int> rays = new Rows<int>(), expired = new Rows<int>();
        readonly Rows<uint> bodies = new Rows<uint>(), parts = new Rows<uint>();
        readonly Rows<float> fractions = new Rows<float>();
        readonly Rows<Double3> points = new Rows<Double3>();
        readonly Rows<Float3> normals = new Rows<Float3>();

        public override int Count => rays.Count;
        public override RayHit this[int i] => new RayHit
        {
            Ray = rays[i], Body = bodies[i], Part = parts[i], Fraction = fractions[i], Point = points[i], Normal = normals[i],
        };

        /// <summary>Rays left unanswered, because their time is outside the history.</summary>
        public ReadOnlySpan<int> Expired => expired.Span;

        internal unsafe void Fill(hw_ray_hits* from)
        {
            rays.Set(from->rays);
            bodies.Set(from->bodies);
            parts.Set(from->parts);
            fractions.Set(from->fractions);
            points.Set(from->points);
            normals.Set(from->normals);
            expired.Set(from->expired);
        }
    }

    public sealed class ProbeHits
    {
        readonly Rows<bool> hits = new Rows<bool>();
        readonly Rows<int> expired = new Rows<int>();

        /// <summary>One per set.</summary>
        public ReadOnlySpan<bool> Hits => hits.Span;
        /// <summary>A is the probe's index, B the scene body's id.</summary>
        public Contacts Contacts { get; } = new Contacts();
        /// <summary>A and B are both probe indices.</summary>
        public Contacts SelfContacts { get; } = new Contacts();
        /// <summary>Sets whose time is outside the history. They count as hits.</summary>
        public ReadOnlySpan<int> Expired => expired.Span;

        internal unsafe void Fill(hw_probe_hits* from)
        {
            hits.Set(from->hits);
            Contacts.Fill(from->contacts);
            SelfContacts.Fill(from->self_contacts);
            expired.Set(from->expired);
        }
    }

    public struct SlideEnd
    {
        public Double3 Position;
        /// <summary>Whether anything stopped, turned or lifted the move.</summary>
        public bool Blocked;
        public bool Grounded;
        public Float3 GroundNormal;
    }

    /// <summary>One row per move.</summary>
    public sealed class SlideEnds : RowList<SlideEnd>
    {
        readonly Rows<Double3> positions = new Rows<Double3>();
        readonly Rows<bool> blocked = new Rows<bool>(), grounded = new Rows<bool>();
        readonly Rows<Float3> groundNormals = new Rows<Float3>();
        readonly Rows<int> expired = new Rows<int>();

        public override int Count => blocked.Count;
        public override SlideEnd this[int i] => new SlideEnd
        {
            Position = positions[i], Blocked = blocked[i], Grounded = grounded[i], GroundNormal = groundNormals[i],
        };

        /// <summary>What each move met, in order. A is the move's index, B the body's id.</summary>
        public Contacts Contacts { get; } = new Contacts();
        /// <summary>Moves whose time is outside the history. They end at their start, blocked.</summary>
        public ReadOnlySpan<int> Expired => expired.Span;

        internal unsafe void Fill(hw_slide_ends* from)
        {
            positions.Set(from->positions);
            blocked.Set(from->blocked);
            grounded.Set(from->grounded);
            groundNormals.Set(from->ground_normals);
            Contacts.Fill(from->contacts);
            expired.Set(from->expired);
        }
    }

    /// <summary>One entry for each batch of the Queries.</summary>
    public sealed class Answers
    {
        readonly List<RayHits> rays = new List<RayHits>();
        readonly List<ProbeHits> probes = new List<ProbeHits>();
        readonly List<SlideEnds> slides = new List<SlideEnds>();

        /// <summary>The last step that they saw.</summary>
        public ulong Tick { get; private set; }
        public IReadOnlyList<RayHits> Rays => rays;
        public IReadOnlyList<ProbeHits> Probes => probes;
        public IReadOnlyList<SlideEnds> Slides => slides;

        internal unsafe Answers Fill(hw_answers* from)
        {
            Tick = from->tick;
            Resize(rays, (int)from->rays_count);
            Resize(probes, (int)from->probes_count);
            Resize(slides, (int)from->slides_count);
            for (int i = 0; i < rays.Count; i++) rays[i].Fill(from->rays[i]);
            for (int i = 0; i < probes.Count; i++) probes[i].Fill(from->probes[i]);
            for (int i = 0; i < slides.Count; i++) slides[i].Fill(from->slides[i]);
            return this;
        }

        static void Resize<T>(List<T> list, int count) where T : new()
        {
            while (list.Count < count) list.Add(new T());
            list.RemoveRange(count, list.Count - count);
        }
    }
}
