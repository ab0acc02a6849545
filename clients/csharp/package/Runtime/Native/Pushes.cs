using System;
using System.Collections.Generic;

namespace Hullwire.Native
{
    // A step's forces and torques. A batch's rows all have the same mode and columns, so each kind
    // of push has its own, which keeps its memory from tick to tick.
    internal sealed unsafe class Pushes
    {
        public enum Shape { Force, ForceAtPoint, Torque }

        public sealed class Batch
        {
            public ForceKind Kind;
            public Shape Shape;
            public readonly Rows<uint> Bodies = new Rows<uint>();
            public readonly Rows<Float3> Vectors = new Rows<Float3>();
            public readonly Rows<Double3> Points = new Rows<Double3>();
        }

        readonly List<Batch> batches = new List<Batch>();

        public Batch Add(Shape shape, ForceKind kind, uint body, Float3 vector)
        {
            Batch batch = Of(shape, kind);
            batch.Bodies.Add(body);
            batch.Vectors.Add(vector);
            return batch;
        }

        public Batch Of(Shape shape, ForceKind kind)
        {
            if (kind < ForceKind.Force || kind > ForceKind.VelocityChange) throw new ArgumentOutOfRangeException(nameof(kind));
            // In one order, whatever earlier ticks used, so that the same pushes make the same request.
            int at = 0;
            while (at < batches.Count && Rank(batches[at].Shape, batches[at].Kind) < Rank(shape, kind)) at++;
            if (at == batches.Count || Rank(batches[at].Shape, batches[at].Kind) != Rank(shape, kind))
                batches.Insert(at, new Batch { Kind = kind, Shape = shape });
            return batches[at];
        }

        public void Clear()
        {
            foreach (Batch batch in batches)
            {
                batch.Bodies.Clear();
                batch.Vectors.Clear();
                batch.Points.Clear();
            }
        }

        public void Lend(Call call, hw_step_request* to)
        {
            to->forces = (hw_forces*)call.Allocate(batches.Count, sizeof(hw_forces));
            foreach (Batch batch in batches)
            {
                if (batch.Bodies.Count == 0) continue;
                var lent = new hw_forces
                {
                    size = (ulong)sizeof(hw_forces), mode = (int)batch.Kind,
                    bodies = call.Column(batch.Bodies.Memory), points = call.Column(batch.Points.Memory),
                };
                if (batch.Shape == Shape.Torque) lent.torques = call.Column(batch.Vectors.Memory);
                else lent.forces = call.Column(batch.Vectors.Memory);
                to->forces[to->forces_count++] = lent;
            }
        }

        static int Rank(Shape shape, ForceKind kind) => 3 * (int)kind + (int)shape;
    }
}
