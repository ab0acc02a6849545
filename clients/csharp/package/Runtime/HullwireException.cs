using System;

namespace Hullwire
{
    /// <summary>gRPC's codes, and two more.</summary>
    public enum ErrorCode
    {
        Ok = 0,
        Cancelled = 1,
        Unknown = 2,
        InvalidArgument = 3,
        DeadlineExceeded = 4,
        NotFound = 5,
        AlreadyExists = 6,
        PermissionDenied = 7,
        ResourceExhausted = 8,
        FailedPrecondition = 9,
        Aborted = 10,
        OutOfRange = 11,
        Unimplemented = 12,
        Internal = 13,
        Unavailable = 14,
        DataLoss = 15,
        Unauthenticated = 16,
        /// <summary>The handle's scene is gone, even if another has its name now.</summary>
        SceneLost = 100,
        /// <summary>It went back to a checkpoint. Open it again, and go on from its tick.</summary>
        TicksLost = 101,
    }

    /// <summary>The daemon refused a request, or could not be reached.</summary>
    public sealed class HullwireException : Exception
    {
        internal HullwireException(ErrorCode code, string message) : base(message) { Code = code; }

        public ErrorCode Code { get; }
    }
}
