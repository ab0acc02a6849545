using System;
using Hullwire.Native;

namespace Hullwire
{
    public struct ManifoldPoint
    {
        /// <summary>On A's surface. Its partner on B is Position + Separation * normal.</summary>
        public Double3 Position;
        public float Separation;
        /// <summary>Stays the same while the same two features touch.</summary>
        public uint Id;
    }

    /// <summary>A row of Contacts. It changes when they are reused. With Detail.Flags it has only Bodies.</summary>
    public struct Contact
    {
        readonly Contacts all;
        readonly int row;

        internal Contact(Contacts all, int row) { this.all = all; this.row = row; }

        Contacts Detailed => all.distances.Count > 0 ? all : throw new InvalidOperationException("With Detail.Flags a contact has only its Bodies.");

        public Pair Bodies => all.bodies[row];
        /// <summary>A compound's own child, else the triangle; 0 for a convex shape.</summary>
        public Pair Parts => Detailed.parts[row];
        /// <summary>The gap if positive, minus the penetration depth if negative.</summary>
        public float Distance => Detailed.distances[row];
        /// <summary>Unit, from A towards B.</summary>
        public Float3 Normal => Detailed.normals[row];
        /// <summary>Of a sweep: the share of the motion, 0 to 1, that the row describes.</summary>
        public float? Fraction => all.fractions.Count > 0 ? all.fractions[row] : (float?)null;
        /// <summary>The pair's place in the request, if that listed pairs.</summary>
        public int? PairIndex => all.pairs.Count > 0 ? (int)all.pairs[row] : (int?)null;
        public int PointCount => all.pointCounts.Count > 0 ? (int)all.pointCounts[row] : 0;

        public ManifoldPoint Point(int index)
        {
            if ((uint)index >= (uint)PointCount) throw new ArgumentOutOfRangeException(nameof(index));
            int at = all.firstPoints[row] + index;
            return new ManifoldPoint { Position = all.points[at], Separation = all.separations[at], Id = all.pointIds[at] };
        }
    }

    public sealed class Contacts : RowList<Contact>
    {
        internal readonly Rows<Pair> bodies = new Rows<Pair>(), parts = new Rows<Pair>(), truncated = new Rows<Pair>();
        internal readonly Rows<float> distances = new Rows<float>(), fractions = new Rows<float>(), separations = new Rows<float>();
        internal readonly Rows<uint> pointCounts = new Rows<uint>(), pointIds = new Rows<uint>(), pairs = new Rows<uint>();
        internal readonly Rows<Float3> normals = new Rows<Float3>();
        internal readonly Rows<Double3> points = new Rows<Double3>();
        internal readonly Rows<int> firstPoints = new Rows<int>();

        internal Contacts() { }

        public override int Count => bodies.Count;
        public override Contact this[int index] =>
            (uint)index < (uint)Count ? new Contact(this, index) : throw new ArgumentOutOfRangeException(nameof(index));

        /// <summary>One per contact.</summary>
        public ReadOnlySpan<Pair> Bodies => bodies.Span;
        public ReadOnlySpan<float> Distances => distances.Span;
        public ReadOnlySpan<Float3> Normals => normals.Span;
        /// <summary>The bodies with over 256 contacts, of which the least distant are kept.</summary>
        public ReadOnlySpan<Pair> Truncated => truncated.Span;

        internal unsafe void Fill(hw_contacts* from)
        {
            bodies.Set(from->bodies);
            parts.Set(from->parts);
            distances.Set(from->distances);
            normals.Set(from->normals);
            pointCounts.Set(from->point_counts);
            points.Set(from->points);
            separations.Set(from->separations);
            pointIds.Set(from->point_ids);
            fractions.Set(from->fractions);
            pairs.Set(from->pairs);
            truncated.Set(from->truncated);
            firstPoints.Clear();
            for (int row = 0, first = 0; row < pointCounts.Count; first += (int)from->point_counts.data[row++]) firstPoints.Add(first);
        }
    }
}
