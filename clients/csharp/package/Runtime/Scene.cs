using System;
using Hullwire.Native;

namespace Hullwire
{
    /// <summary>
    /// A handle on one scene of the daemon, for any thread. It numbers its steps, so that they can be
    /// retried. Disposing of it leaves the scene there.
    /// </summary>
    public sealed unsafe class Scene : IDisposable
    {
        readonly SceneHandle handle;

        internal Scene(SceneHandle handle)
        {
            this.handle = handle;
            Name = Utf8.Read(C.hw_scene_name(handle));
            GC.KeepAlive(handle);
        }

        public string Name { get; }

        public SceneInfo GetInfo(bool includeBodies = false, TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                hw_scene_info* info;
                call.Check(C.hw_get_scene(handle, Call.Flag(includeBodies), Call.Seconds(timeout), out info, call.Result));
                return new SceneInfo(info);
            }
        }

        public void Delete(TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin()) call.Check(C.hw_delete_scene(handle, Call.Seconds(timeout), call.Result));
        }

        public StepResponse Step(StepRequest request, StepResponse into = null, TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                hw_step_request lent = Call.Need(request, nameof(request)).Lend(call);
                hw_step_response* response;
                call.Check(C.hw_step(handle, &lent, Call.Seconds(timeout), out response, call.Result));
                return (into ?? new StepResponse()).Fill(response);
            }
        }

        public StepStream StreamStep()
        {
            StreamHandle stream;
            using (Call call = Call.Begin()) call.Check(C.hw_stream_step(handle, out stream, call.Result));
            return new StepStream(stream);
        }

        /// <summary>For several writers: a handle whose steps take whichever tick is next, and are never retried.</summary>
        public Scene Unnumbered()
        {
            SceneHandle other;
            using (Call call = Call.Begin()) call.Check(C.hw_unnumbered_scene(handle, out other, call.Result));
            return new Scene(other);
        }

        public Answers Query(Queries queries, Answers into = null, TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                hw_queries* lent = Call.Need(queries, nameof(queries)).Lend(call);
                hw_answers* answers;
                call.Check(C.hw_query(handle, lent, Call.Seconds(timeout), out answers, call.Result));
                return (into ?? new Answers()).Fill(answers);
            }
        }

        public QueryStream StreamQuery()
        {
            StreamHandle stream;
            using (Call call = Call.Begin()) call.Check(C.hw_stream_query(handle, out stream, call.Result));
            return new QueryStream(stream);
        }

        /// <summary>Returns once the first snapshot has arrived.</summary>
        public Watcher Watch(bool includeBodies = false, TimeSpan? timeout = null)
        {
            WatcherHandle watcher;
            using (Call call = Call.Begin())
                call.Check(C.hw_watch(handle, Call.Flag(includeBodies), Call.Seconds(timeout), out watcher, call.Result));
            return new Watcher(watcher);
        }

        /// <summary>The scene and its shapes, for Client.ImportScene.</summary>
        public byte[] Export(bool includeHistory = false, TimeSpan? timeout = null)
        {
            using (Call call = Call.Begin())
            {
                hw_bytes* archive;
                call.Check(C.hw_export_scene(handle, Call.Flag(includeHistory), Call.Seconds(timeout), out archive, call.Result));
                return new ReadOnlySpan<byte>(archive->data, checked((int)archive->count)).ToArray();
            }
        }

        public void Dispose() => handle.Dispose();
    }
}
