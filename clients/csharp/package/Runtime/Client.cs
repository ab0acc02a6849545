using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    /// <summary>
    /// A connection to one daemon, for any thread. Its scenes, streams and watchers may outlive it.
    /// A call that takes `into` fills and returns that response, reusing its memory.
    /// </summary>
    public sealed unsafe class Client : IDisposable
    {
        readonly ClientHandle handle;

        Client(ClientHandle handle) { this.handle = handle; }

        /// <summary>Returns once the daemon has answered.</summary>
        public static Client Connect(string address = null) => Connect(new ClientOptions { Address = address });

        public static Client Connect(ClientOptions options)
        {
            using (Call call = Call.Begin())
            {
                hw_client_options lent = Call.Need(options, nameof(options)).Lend(call);
                ClientHandle client;
                call.Check(C.hw_connect(&lent, out client, call.Result));
                return new Client(client);
            }
        }

        public ServerInfo GetServerInfo(TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                hw_server_info* info;
                call.Check(C.hw_get_server_info(handle, Call.Seconds(timeout), out info, call.Result));
                return new ServerInfo(info);
            }
        }

        public ShapeInfo RegisterShape(Shape shape, string name = null, bool replaceName = false, TimeSpan? timeout = null) =>
            RegisterShapes(new[] { new ShapeEntry(name, Call.Need(shape, nameof(shape))) }, replaceName, timeout)[0];

        /// <summary>All or nothing.</summary>
        public ShapeInfo[] RegisterShapes(IReadOnlyList<ShapeEntry> entries, bool replaceNames = false, TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                int count = Call.Need(entries, nameof(entries)).Count;
                var shapes = (hw_shape*)call.Allocate(count, sizeof(hw_shape));
                for (int i = 0; i < count; i++) shapes[i] = Call.Need(entries[i].Shape, nameof(entries)).Lend(call, entries[i].Name);
                hw_shape_list* list;
                call.Check(C.hw_register_shapes(handle, shapes, (ulong)count, Call.Flag(replaceNames), Call.Seconds(timeout), out list, call.Result));
                return ShapeInfo.All(list);
            }
        }

        public ShapeDetails GetShape(string idOrName, TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                hw_shape_details* details;
                call.Check(C.hw_get_shape(handle, call.Text(idOrName), Call.Seconds(timeout), out details, call.Result));
                return new ShapeDetails(details);
            }
        }

        public ShapeInfo[] ListShapes(TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                hw_shape_list* list;
                call.Check(C.hw_list_shapes(handle, Call.Seconds(timeout), out list, call.Result));
                return ShapeInfo.All(list);
            }
        }

        /// <summary>A name removes that name alone; an id removes the shape and all its names.</summary>
        public void DeleteShapes(IReadOnlyList<string> idsOrNames, TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                hw_strings shapes = call.Texts(Call.Need(idsOrNames, nameof(idsOrNames)));
                call.Check(C.hw_delete_shapes(handle, shapes.data, shapes.count, Call.Seconds(timeout), call.Result));
            }
        }

        public CollideResponse Collide(CollideRequest request, CollideResponse into = null, TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                hw_collide_request lent = Call.Need(request, nameof(request)).Lend(call);
                hw_collide_response* response;
                call.Check(C.hw_collide(handle, &lent, Call.Seconds(timeout), out response, call.Result));
                return (into ?? new CollideResponse()).Fill(response);
            }
        }

        public CollideStream StreamCollide()
        {
            StreamHandle stream;
            using (Call call = Call.Begin()) call.Check(C.hw_stream_collide(handle, out stream, call.Result));
            return new CollideStream(stream);
        }

        /// <summary>Shows how the separating axis test decides one pair of hulls or boxes.</summary>
        public Explanation Explain(string shapeA, RigidPose poseA, string shapeB, RigidPose poseB, TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                var request = new hw_explain_request
                {
                    size = (ulong)sizeof(hw_explain_request),
                    shape_a = call.Text(shapeA), pose_a = poseA, shape_b = call.Text(shapeB), pose_b = poseB,
                };
                hw_explain_response* response;
                call.Check(C.hw_explain(handle, &request, Call.Seconds(timeout), out response, call.Result));
                return new Explanation(response);
            }
        }

        /// <summary>Makes the scene, or opens one of that name and those options.</summary>
        public Scene CreateScene(string name, SceneOptions options = default(SceneOptions), TimeSpan? timeout = null)
        {
            SceneHandle scene;
            using (Call call = Call.Begin())
            {
                hw_scene_options lent = options.Lend(call);
                call.Check(C.hw_create_scene(handle, call.Text(name), &lent, Call.Seconds(timeout), out scene, call.Result));
            }
            return new Scene(scene);
        }

        public Scene OpenScene(string name, TimeSpan? timeout = null)
        {
            SceneHandle scene;
            using (Call call = Call.Begin())
                call.Check(C.hw_open_scene(handle, call.Text(name), Call.Seconds(timeout), out scene, call.Result));
            return new Scene(scene);
        }

        public SceneInfo[] ListScenes(TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                hw_scene_list* list;
                call.Check(C.hw_list_scenes(handle, Call.Seconds(timeout), out list, call.Result));
                var all = new SceneInfo[list->scene_count];
                for (int i = 0; i < all.Length; i++) all[i] = new SceneInfo(list->scenes[i]);
                return all;
            }
        }

        /// <summary>A null name keeps the archive's.</summary>
        public Scene ImportScene(ReadOnlySpan<byte> archive, string name = null, TimeSpan? timeout = null)
        {
            SceneHandle scene;
            using (Call call = Call.Begin())
            fixed (byte* bytes = &System.Runtime.InteropServices.MemoryMarshal.GetReference(archive))
                call.Check(C.hw_import_scene(handle, bytes, (ulong)archive.Length, call.Text(name), Call.Seconds(timeout), out scene, call.Result));
            return new Scene(scene);
        }

        public void Dispose() => handle.Dispose();
    }
}
