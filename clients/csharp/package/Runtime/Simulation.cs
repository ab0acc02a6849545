using Hullwire.Native;

namespace Hullwire
{
    /// <summary>With one in its options, a scene moves its own dynamic bodies. Null is the daemon's default.</summary>
    public sealed class Simulation
    {
        /// <summary>Null: 9.81 along -y.</summary>
        public Double3? Gravity { get; set; }
        /// <summary>At least so many. More make contacts and joints stiffer.</summary>
        public uint? SubstepsPerSecond { get; set; }
        /// <summary>Contacts are found at least this often.</summary>
        public float? MaxIntervalSeconds { get; set; }
        /// <summary>The solver knows of bodies this close.</summary>
        public float? ContactOffset { get; set; }
        /// <summary>Slower impacts do not bounce.</summary>
        public float? BounceThreshold { get; set; }
        /// <summary>Bodies that overlap are moved apart at up to this speed.</summary>
        public float? MaxDepenetrationSpeed { get; set; }
        public float? MaxSpeed { get; set; }
        /// <summary>An island sleeps once no point of it has been this fast for SleepSeconds. 0: never.</summary>
        public float? SleepSpeed { get; set; }
        public float? SleepSeconds { get; set; }

        internal unsafe hw_simulation Lend() => new hw_simulation
        {
            size = (ulong)sizeof(hw_simulation),
            has_gravity = Call.Flag(Gravity.HasValue), gravity = Gravity.GetValueOrDefault(),
            has_substeps_per_second = Call.Flag(SubstepsPerSecond.HasValue), substeps_per_second = SubstepsPerSecond ?? 0,
            has_max_interval_seconds = Call.Flag(MaxIntervalSeconds.HasValue), max_interval_seconds = MaxIntervalSeconds ?? 0,
            has_contact_offset = Call.Flag(ContactOffset.HasValue), contact_offset = ContactOffset ?? 0,
            has_bounce_threshold = Call.Flag(BounceThreshold.HasValue), bounce_threshold = BounceThreshold ?? 0,
            has_max_depenetration_speed = Call.Flag(MaxDepenetrationSpeed.HasValue), max_depenetration_speed = MaxDepenetrationSpeed ?? 0,
            has_max_speed = Call.Flag(MaxSpeed.HasValue), max_speed = MaxSpeed ?? 0,
            has_sleep_speed = Call.Flag(SleepSpeed.HasValue), sleep_speed = SleepSpeed ?? 0,
            has_sleep_seconds = Call.Flag(SleepSeconds.HasValue), sleep_seconds = SleepSeconds ?? 0,
        };

        internal static unsafe Simulation Read(hw_simulation* from) => from == null ? null : new Simulation
        {
            Gravity = Call.If(from->has_gravity, from->gravity),
            SubstepsPerSecond = Call.If(from->has_substeps_per_second, from->substeps_per_second),
            MaxIntervalSeconds = Call.If(from->has_max_interval_seconds, from->max_interval_seconds),
            ContactOffset = Call.If(from->has_contact_offset, from->contact_offset),
            BounceThreshold = Call.If(from->has_bounce_threshold, from->bounce_threshold),
            MaxDepenetrationSpeed = Call.If(from->has_max_depenetration_speed, from->max_depenetration_speed),
            MaxSpeed = Call.If(from->has_max_speed, from->max_speed),
            SleepSpeed = Call.If(from->has_sleep_speed, from->sleep_speed),
            SleepSeconds = Call.If(from->has_sleep_seconds, from->sleep_seconds),
        };
    }
}
