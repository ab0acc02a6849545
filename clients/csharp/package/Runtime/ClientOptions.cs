using System;
using System.Collections.Generic;
using Hullwire.Native;

namespace Hullwire
{
    public sealed class ClientOptions
    {
        /// <summary>HOST:PORT or unix:PATH. Null: $HULLWIRE_ADDRESS, else 127.0.0.1:7447.</summary>
        public string Address { get; set; }
        /// <summary>Sent as a bearer token. Null: $HULLWIRE_TOKEN, else none.</summary>
        public string Token { get; set; }
        /// <summary>For each call that sets none. Null: two minutes.</summary>
        public TimeSpan? Timeout { get; set; }
        /// <summary>For a host that is silent. Null: five seconds.</summary>
        public TimeSpan? ConnectTimeout { get; set; }
        /// <summary>How long a call goes on trying while the daemon is unavailable. Zero turns retries off. Null: ten seconds.</summary>
        public TimeSpan? ReconnectTimeout { get; set; }
        /// <summary>Any of the next four implies it.</summary>
        public bool Tls { get; set; }
        /// <summary>A PEM file, like the next two. Null: the system's authorities.</summary>
        public string CaFile { get; set; }
        public string CertificateFile { get; set; }
        public string KeyFile { get; set; }
        public string ServerName { get; set; }

        // .NET keeps its own copy of the environment, which the library would not see.
        internal unsafe hw_client_options Lend(Call call) => new hw_client_options
        {
            size = (ulong)sizeof(hw_client_options),
            address = call.Text(Address ?? Environment.GetEnvironmentVariable("HULLWIRE_ADDRESS")),
            token = call.Text(Token ?? Environment.GetEnvironmentVariable("HULLWIRE_TOKEN")),
            timeout = Call.Seconds(Timeout), connect_timeout = Call.Seconds(ConnectTimeout),
            reconnect_timeout = ReconnectTimeout == TimeSpan.Zero ? -1 : Call.Seconds(ReconnectTimeout),
            tls = Call.Flag(Tls), ca_file = call.Text(CaFile), certificate_file = call.Text(CertificateFile),
            key_file = call.Text(KeyFile), server_name = call.Text(ServerName),
        };
    }

    public sealed class ServerInfo
    {
        internal unsafe ServerInfo(hw_server_info* from)
        {
            Version = Utf8.Read(from->version);
            InstructionSet = Utf8.Read(from->instruction_set);
            AvailableInstructionSets = Utf8.Read(from->available_instruction_sets);
            Workers = (int)from->workers;
            var limits = new Dictionary<string, ulong>();
            for (ulong i = 0; i < from->limit_count; i++) limits[Utf8.Read(from->limits[i].name)] = from->limits[i].value;
            Limits = limits;
        }

        public string Version { get; }
        public string InstructionSet { get; }
        public IReadOnlyList<string> AvailableInstructionSets { get; }
        public int Workers { get; }
        /// <summary>By the contract's names, such as "max_pairs".</summary>
        public IReadOnlyDictionary<string, ulong> Limits { get; }
    }
}
