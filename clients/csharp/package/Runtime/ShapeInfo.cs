using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    public struct ShapeEntry
    {
        /// <summary>Usable wherever the shape's id is. Null: none.</summary>
        public string Name;
        public Shape Shape;

        public ShapeEntry(string name, Shape shape) { Name = name; Shape = shape; }
    }

    public sealed class ShapeInfo
    {
        internal unsafe ShapeInfo(hw_shape_info* from)
        {
            Id = Utf8.Read(from->id);
            Names = Utf8.Read(from->names);
            BoundsMin = from->bounds_min;
            BoundsMax = from->bounds_max;
            Volume = from->volume;
            Centroid = from->centroid;
            VertexCount = (int)from->vertex_count;
            EdgeCount = (int)from->edge_count;
            FaceCount = (int)from->face_count;
            Solid = from->solid != 0;
        }

        public string Id { get; }
        public IReadOnlyList<string> Names { get; }
        public Double3 BoundsMin { get; }
        public Double3 BoundsMax { get; }
        public double Volume { get; }
        public Double3 Centroid { get; }
        public int VertexCount { get; }
        public int EdgeCount { get; }
        public int FaceCount { get; }
        public bool Solid { get; }

        internal static unsafe ShapeInfo[] All(hw_shape_list* list)
        {
            var all = new ShapeInfo[list->shape_count];
            for (int i = 0; i < all.Length; i++) all[i] = new ShapeInfo(list->shapes[i]);
            return all;
        }
    }

    public struct PolyhedronFace
    {
        public Float3 Normal;
        /// <summary>Indices, counter-clockwise seen from outside.</summary>
        public ReadOnlyMemory<uint> Vertices;
    }

    public sealed class ShapeDetails
    {
        internal unsafe ShapeDetails(hw_shape_details* from)
        {
            Info = new ShapeInfo(from->info);
            Shape = Shape.From(from->shape);
            Vertices = new Rows<Float3>().Set(from->vertices).Memory;
            Edges = new Rows<Pair>().Set(from->edges).Memory;
            Rows<Float3> normals = new Rows<Float3>().Set(from->face_normals);
            ReadOnlyMemory<uint> corners = new Rows<uint>().Set(from->face_vertices).Memory;
            var faces = new PolyhedronFace[from->face_sizes.count];
            for (int i = 0, first = 0; i < faces.Length; first += faces[i++].Vertices.Length)
                faces[i] = new PolyhedronFace { Normal = normals[i], Vertices = corners.Slice(first, (int)from->face_sizes.data[i]) };
            Faces = faces;
        }

        public ShapeInfo Info { get; }
        /// <summary>Registering this again gives the same id.</summary>
        public Shape Shape { get; }
        /// <summary>This and the next two are a hull's or box's polyhedron, which feature indices refer to.</summary>
        public ReadOnlyMemory<Float3> Vertices { get; }
        public ReadOnlyMemory<Pair> Edges { get; }
        public IReadOnlyList<PolyhedronFace> Faces { get; }
    }
}
