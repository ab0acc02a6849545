using System;
using Hullwire.Native;

namespace Hullwire
{
    /// <summary>
    /// Requests out and responses back, in order; send as far ahead as you like. A refused request
    /// throws from its Receive, and the stream goes on. Calls from several threads take turns.
    /// </summary>
    public abstract class RequestStream<TRequest, TResponse> : IDisposable
        where TRequest : class where TResponse : class, new()
    {
        internal readonly StreamHandle handle;

        internal RequestStream(StreamHandle handle) { this.handle = handle; }

        /// <summary>Requests sent and not yet received.</summary>
        public int Pending { get { lock (handle) return (int)C.hw_stream_pending(handle); } }
        /// <summary>The daemon stayed away or closed the stream.</summary>
        public bool Ended { get { lock (handle) return C.hw_stream_ended(handle) != 0; } }

        /// <summary>The request and its arrays may be changed as soon as this returns.</summary>
        public void Send(TRequest request, TimeSpan? timeout = null)
        {
            Call.Need(request, nameof(request));
            using (Call call = Call.Begin())
            lock (handle) call.Check(Write(call, request, Call.Seconds(timeout)));
        }

        /// <summary>The answer to the oldest pending request, which is still pending after a timeout.</summary>
        public TResponse Receive(TResponse into = null, TimeSpan? timeout = null)
        {
            into = into ?? new TResponse();
            using (Call call = Call.Begin())
            lock (handle) call.Check(Read(call, into, Call.Seconds(timeout)));
            return into;
        }

        /// <summary>False if nothing is pending or came in time. By default it does not wait at all.</summary>
        public bool TryReceive(TResponse into, TimeSpan wait = default(TimeSpan))
        {
            Call.Need(into, nameof(into));
            using (Call call = Call.Begin())
            lock (handle) return Pending > 0 && call.Arrived(Read(call, into, Call.Seconds(wait)));
        }

        /// <summary>Cancels whatever is still unanswered.</summary>
        public void Dispose() => handle.Dispose();

        internal abstract ErrorCode Write(Call call, TRequest request, double timeout);
        internal abstract ErrorCode Read(Call call, TResponse into, double timeout);
    }

    public sealed unsafe class CollideStream : RequestStream<CollideRequest, CollideResponse>
    {
        internal CollideStream(StreamHandle handle) : base(handle) { }

        internal override ErrorCode Write(Call call, CollideRequest request, double timeout)
        {
            hw_collide_request lent = request.Lend(call);
            return C.hw_send_collide(handle, &lent, timeout, call.Result);
        }

        internal override ErrorCode Read(Call call, CollideResponse into, double timeout)
        {
            hw_collide_response* response;
            ErrorCode code = C.hw_receive_collide(handle, timeout, out response, call.Result);
            if (code == ErrorCode.Ok) into.Fill(response);
            return code;
        }
    }

    /// <summary>
    /// The steps that were sent behind a refused one fail too, as Aborted.
    /// </summary>
    public sealed unsafe class StepStream : RequestStream<StepRequest, StepResponse>
    {
        internal StepStream(StreamHandle handle) : base(handle) { }

        internal override ErrorCode Write(Call call, StepRequest request, double timeout)
        {
            hw_step_request lent = request.Lend(call);
            return C.hw_send_step(handle, &lent, timeout, call.Result);
        }

        internal override ErrorCode Read(Call call, StepResponse into, double timeout)
        {
            hw_step_response* response;
            ErrorCode code = C.hw_receive_step(handle, timeout, out response, call.Result);
            if (code == ErrorCode.Ok) into.Fill(response);
            return code;
        }
    }

    public sealed unsafe class QueryStream : RequestStream<Queries, Answers>
    {
        internal QueryStream(StreamHandle handle) : base(handle) { }

        internal override ErrorCode Write(Call call, Queries request, double timeout) =>
            C.hw_send_query(handle, request.Lend(call), timeout, call.Result);

        internal override ErrorCode Read(Call call, Answers into, double timeout)
        {
            hw_answers* answers;
            ErrorCode code = C.hw_receive_query(handle, timeout, out answers, call.Result);
            if (code == ErrorCode.Ok) into.Fill(answers);
            return code;
        }
    }
}
