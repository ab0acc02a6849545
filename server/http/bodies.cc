#include "server/http/bodies.h"

#include <string>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "server/http/errors.h"
#include "server/http/json/message_writer.h"
#include "server/services/slices.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

using google::protobuf::Descriptor;

// Of threes, so that base64 needs no padding between pieces.
constexpr size_t kPieceBytes = size_t{48} << 10;

// One message as JSON or base64.
class MessageText {
 public:
  MessageText(const Descriptor& type, Codec codec, grpc::Slice message)
      : message_(std::move(message)), rest_(ToView(message_)) {
    if (codec == Codec::kJson) json_.emplace(type, rest_);
  }
  // A small slice holds its bytes inside itself, so the views forbid a move.
  MessageText(const MessageText&) = delete;
  MessageText& operator=(const MessageText&) = delete;

  bool is_done() const { return json_ ? json_->is_done() : rest_.empty(); }

  absl::Status AppendPiece(std::string& text) {
    if (json_) return json_->Append(kPieceBytes, text);
    const absl::string_view piece = rest_.substr(0, kPieceBytes);
    text += absl::Base64Escape(piece);
    rest_.remove_prefix(piece.size());
    return absl::OkStatus();
  }

 private:
  grpc::Slice message_;
  absl::string_view rest_;
  std::optional<JsonMessageWriter> json_;
};

class ProtoBody final : public BodySource {
 public:
  explicit ProtoBody(grpc::Slice message) : message_(std::move(message)) {}

  absl::StatusOr<absl::string_view> Next() override {
    return std::exchange(is_sent_, true) ? absl::string_view() : ToView(message_);
  }

 private:
  grpc::Slice message_;
  bool is_sent_ = false;
};

class JsonBody final : public BodySource {
 public:
  JsonBody(const Descriptor& type, grpc::Slice message)
      : text_(type, Codec::kJson, std::move(message)) {}

  absl::StatusOr<absl::string_view> Next() override {
    piece_.clear();
    if (!text_.is_done()) {
      HULLWIRE_RETURN_IF_ERROR(text_.AppendPiece(piece_));
      if (text_.is_done()) piece_ += '\n';
    }
    return absl::string_view(piece_);
  }

 private:
  MessageText text_;
  std::string piece_;
};

class EventStream final : public BodySource {
 public:
  EventStream(const Descriptor& type, Codec codec, std::optional<grpc::Slice> first,
              std::unique_ptr<LocalCall> call)
      : type_(type), codec_(codec), waiting_(std::move(first)), call_(std::move(call)) {}

  absl::StatusOr<absl::string_view> Next() override {
    piece_.clear();
    if (!text_ && call_ != nullptr) StartEvent();
    if (text_) {
      HULLWIRE_RETURN_IF_ERROR(text_->AppendPiece(piece_));
      if (text_->is_done()) {
        piece_ += "\n\n";
        text_.reset();
      }
    }
    return absl::string_view(piece_);
  }

 private:
  void StartEvent() {
    grpc::Slice message;
    auto news = LocalCall::News::kMessage;
    if (waiting_) {
      message = *std::exchange(waiting_, std::nullopt);
    } else {
      news = call_->Read(message, kKeepAliveInterval);
    }
    if (news == LocalCall::News::kMessage) {
      piece_ = "data: ";
      text_.emplace(type_, codec_, std::move(message));
    } else if (news == LocalCall::News::kNone) {
      piece_ = ":\n\n";
    } else {
      const absl::Status status = call_->status();
      piece_ = absl::StrCat("event: end\ndata: {",
                            status.ok() ? "" : "\"error\":" + ErrorJson(status), "}\n\n");
      call_.reset();
    }
  }

  const Descriptor& type_;
  Codec codec_;
  std::optional<grpc::Slice> waiting_;
  // Null once it has ended.
  std::unique_ptr<LocalCall> call_;
  std::optional<MessageText> text_;
  std::string piece_;
};

}  // namespace

HttpResponse MessageResponse(const Descriptor& type, Codec codec, grpc::Slice message) {
  const size_t size = message.size();
  if (codec == Codec::kProto) {
    return {200,
            {{"Content-Type", "application/proto"}},
            "",
            std::make_unique<ProtoBody>(std::move(message)),
            size};
  }
  HttpResponse response{200, {{"Content-Type", "application/json"}}};
  auto body = std::make_unique<JsonBody>(type, std::move(message));
  if (size > kPieceBytes) {
    response.source = std::move(body);
    return response;
  }
  while (true) {
    const absl::StatusOr<absl::string_view> piece = body->Next();
    if (!piece.ok()) return ErrorResponse(piece.status());
    if (piece->empty()) return response;
    absl::StrAppend(&response.body, *piece);
  }
}

HttpResponse EventStreamResponse(const Descriptor& type, Codec codec,
                                 std::optional<grpc::Slice> first,
                                 std::unique_ptr<LocalCall> call) {
  // The second keeps nginx from holding events back.
  return {200,
          {{"Content-Type", "text/event-stream"}, {"X-Accel-Buffering", "no"}},
          "",
          std::make_unique<EventStream>(type, codec, std::move(first), std::move(call))};
}

}  // namespace hullwire::server
