using System;
using Hullwire.Native;

namespace Hullwire
{
    /// <summary>Any two bodies meet unless both are static.</summary>
    public enum BodyType { Static = 1, Kinematic, Dynamic }

    /// <summary>How a body's motion between two steps is checked.</summary>
    public enum Detection { Discrete = 1, Continuous, ContinuousDynamic, Speculative }

    public sealed class Body
    {
        public Body(uint id, string shape, RigidPose pose = default(RigidPose))
        {
            Id = id;
            Shape = shape;
            Pose = pose;
        }

        public uint Id { get; set; }
        /// <summary>An id or a name.</summary>
        public string Shape { get; set; }
        public RigidPose Pose { get; set; }
        public BodyType Type { get; set; } = BodyType.Kinematic;
        public bool Trigger { get; set; }
        /// <summary>Two bodies meet if each one's Layers shares a bit with the other's Mask.</summary>
        public uint Layers { get; set; } = 1;
        public uint Mask { get; set; } = uint.MaxValue;
        /// <summary>Bodies of one group other than 0 never meet.</summary>
        public uint Group { get; set; }
        public Detection Detection { get; set; } = Detection.Discrete;
        /// <summary>Ids of bodies that it never meets.</summary>
        public ReadOnlyMemory<uint> Ignore { get; set; }
        /// <summary>A pair's margin is the scene's plus both bodies'.</summary>
        public float Margin { get; set; }
        /// <summary>It moves with this body, in whose frame its poses then are.</summary>
        public uint? Parent { get; set; }
        /// <summary>Only of a dynamic body in a simulated scene. Null: the defaults.</summary>
        public RigidBody Rigid { get; set; }
        /// <summary>Only in a simulated scene. Null: the defaults.</summary>
        public SurfaceMaterial Material { get; set; }

        internal unsafe hw_body Lend(Call call)
        {
            var lent = new hw_body
            {
                size = (ulong)sizeof(hw_body), id = Id, shape = call.Text(Shape), pose = Pose, type = (int)Type,
                trigger = Call.Flag(Trigger), has_layers = 1, layers = Layers, has_mask = 1, mask = Mask, group = Group,
                detection = (int)Detection, ignore = call.Column(Ignore), margin = Margin,
                has_parent = Call.Flag(Parent.HasValue), parent = Parent ?? 0,
            };
            if (Rigid != null) *(lent.rigid = (hw_rigid_body*)call.Allocate(1, sizeof(hw_rigid_body))) = Rigid.Lend();
            if (Material != null) *(lent.material = (hw_material*)call.Allocate(1, sizeof(hw_material))) = Material.Lend();
            return lent;
        }

        internal static unsafe Body[] All(hw_body** bodies, ulong count)
        {
            Body[] all = count == 0 ? Array.Empty<Body>() : new Body[count];
            for (int i = 0; i < all.Length; i++)
            {
                hw_body* from = bodies[i];
                Body body = all[i] = new Body(from->id, Utf8.Read(from->shape), from->pose)
                {
                    Trigger = from->trigger != 0, Group = from->group, Margin = from->margin,
                    Ignore = new Rows<uint>().Set(from->ignore).Memory,
                    Rigid = RigidBody.Read(from->rigid), Material = SurfaceMaterial.Read(from->material),
                };
                if (from->type != 0) body.Type = (BodyType)from->type;
                if (from->detection != 0) body.Detection = (Detection)from->detection;
                if (from->has_layers != 0) body.Layers = from->layers;
                if (from->has_mask != 0) body.Mask = from->mask;
                if (from->has_parent != 0) body.Parent = from->parent;
            }
            return all;
        }
    }
}
