// The least that a round trip on a gRPC stream can cost: an empty message, never parsed, to another
// process on loopback and back, once for each pair. Its own settings, client=blocking|queue and
// server=blocking|queue, choose between gRPC's blocking calls and one thread on a completion queue.
#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/support/method_handler.h>
#include <grpcpp/support/sync_stream.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "absl/synchronization/mutex.h"
#include "pair_workload.h"
#include "rounds.h"

namespace hullwire::bench {
namespace {

using grpc::ByteBuffer;
using grpc::internal::RpcMethod;

constexpr char kMethod[] = "/Echo/Stream";

bool TakeBlocking(Invocation& invocation, const std::string& side) {
  const std::string calls = invocation.Take(side, "blocking");
  if (calls != "blocking" && calls != "queue") Fail(side + " is neither blocking nor queue");
  return calls == "blocking";
}

bool Await(grpc::CompletionQueue& queue) {
  void* tag = nullptr;
  bool ok = false;
  return queue.Next(&tag, &ok) && ok;
}

// What generated code would make.
class BlockingService : public grpc::Service {
 public:
  BlockingService() {
    const auto echo = [](BlockingService*, grpc::ServerContext*, auto* stream) {
      ByteBuffer message;
      while (stream->Read(&message) && stream->Write(message)) {
      }
      return grpc::Status::OK;
    };
    using Handler = grpc::internal::BidiStreamingHandler<BlockingService, ByteBuffer, ByteBuffer>;
    AddMethod(new grpc::internal::RpcServiceMethod(kMethod, RpcMethod::BIDI_STREAMING,
                                                   new Handler(echo, this)));
  }
};

void EchoFromQueue(grpc::AsyncGenericService& service, grpc::ServerCompletionQueue& queue) {
  grpc::GenericServerContext context;
  grpc::GenericServerAsyncReaderWriter stream(&context);
  service.RequestCall(&context, &stream, &queue, &queue, &stream);
  for (ByteBuffer message; Await(queue);) {
    stream.Read(&message, &stream);
    if (!Await(queue)) break;
    stream.Write(message, &stream);
  }
}

[[noreturn]] void RunServer(bool blocking, int port_pipe) {
  // As the daemon does.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  grpc::ServerBuilder builder;
  int port = 0;
  builder.AddListeningPort("127.0.0.1:0", grpc::InsecureServerCredentials(), &port);
  BlockingService blocking_service;
  grpc::AsyncGenericService generic_service;
  blocking ? builder.RegisterService(&blocking_service)
           : builder.RegisterAsyncGenericService(&generic_service);
  const auto queue = blocking ? nullptr : builder.AddCompletionQueue();
  const auto server = builder.BuildAndStart();
  if (!server || write(port_pipe, &port, sizeof port) != sizeof port)
    Fail("the echo cannot listen");
  blocking ? server->Wait() : EchoFromQueue(generic_service, *queue);
  std::_Exit(EXIT_SUCCESS);
}

// Before gRPC starts its threads here. The server ends with this process. Returns its address.
std::string ForkServer(bool blocking) {
  int ends[2];
  if (pipe(ends) != 0) Fail("cannot make a pipe");
  const pid_t parent = getpid();
  if (fork() == 0) {
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) std::_Exit(EXIT_FAILURE);
    RunServer(blocking, ends[1]);
  }
  close(ends[1]);
  int port = 0;
  if (read(ends[0], &port, sizeof port) != sizeof port) Fail("the echo's server did not start");
  return "127.0.0.1:" + std::to_string(port);
}

void Serve(Invocation invocation) {
  const size_t trips = ReadPairWorkload(invocation).pairs.size();
  const std::string address = ForkServer(TakeBlocking(invocation, "server"));
  const auto channel = grpc::CreateChannel(address, grpc::InsecureChannelCredentials());
  const grpc::Slice nothing;
  const ByteBuffer request(&nothing, 1);
  ByteBuffer reply;
  const auto serve = [&](const auto& trip) {
    const auto round = [&] {
      for (size_t i = 0; i < trips; ++i) {
        if (!trip()) Fail("the echo's stream ended");
      }
    };
    ServeRounds(invocation, round, [] { return std::vector<Answer>(); });
    // An open stream has no quick way to end in order.
    std::_Exit(EXIT_SUCCESS);
  };

  grpc::ClientContext context;
  if (TakeBlocking(invocation, "client")) {
    const std::unique_ptr<grpc::ClientReaderWriter<ByteBuffer, ByteBuffer>> stream(
        grpc::internal::ClientReaderWriterFactory<ByteBuffer, ByteBuffer>::Create(
            channel.get(), {kMethod, RpcMethod::BIDI_STREAMING}, &context));
    serve([&] { return stream->Write(request) && stream->Read(&reply); });
  }
  grpc::CompletionQueue queue;
  const auto stream = grpc::GenericStub(channel).PrepareCall(&context, kMethod, &queue);
  stream->StartCall(&context);
  if (!Await(queue)) Fail("the echo's stream did not open");
  serve([&] {
    stream->Write(request, &context);
    stream->Read(&reply, &reply);
    const bool one_done = Await(queue);
    return one_done && Await(queue);
  });
}

}  // namespace
}  // namespace hullwire::bench

int main(int argc, char** argv) { hullwire::bench::Serve({argc, argv}); }
