#include "server/memory/refusal.h"
#include "server/services/services.h"
#include "server/wire/geometry.h"
#include "server/wire/shapes.h"

namespace hullwire::server {
namespace {

// Everyone shares the names, so a token with a prefix gives out only its own.
absl::Status CheckNames(const v1::RegisterShapesRequest& request, const Permit& permit) {
  for (int i = 0; !permit.prefix().empty() && i < request.entries_size(); ++i) {
    const std::string& name = request.entries(i).name();
    if (name.empty()) continue;
    HULLWIRE_RETURN_IF_ERROR(permit.CheckName(absl::StrCat("entries[", i, "].name"), name));
  }
  return absl::OkStatus();
}

class ShapeService final : public Service {
 public:
  ShapeService(ServiceEnvironment environment, ShapeStore& store)
      : Service(*v1::Shape::descriptor()->file()->FindServiceByName("ShapeService"), environment),
        store_(store) {
    AddUnary("RegisterShapes", Typed(&ShapeService::Register));
    AddUnary("GetShape", Typed(&ShapeService::Get));
    AddUnary("ListShapes", Typed(&ShapeService::List));
    AddUnary("DeleteShapes", Typed(&ShapeService::Delete));
  }

 private:
  absl::Status Register(v1::RegisterShapesRequest& request, Call& call,
                        v1::RegisterShapesResponse& response) {
    HULLWIRE_RETURN_IF_ERROR(CheckNames(request, call.permit()));
    auto entries = WithinBudget([&] { return TakeNewShapes(request); });
    if (!entries.ok()) return entries.status();
    const auto infos = store_.Register(*std::move(entries), request.replace_names(),
                                       [&] { return call.Cancelled(); });
    if (!infos.ok()) return infos.status();
    for (const ShapeInfo& info : *infos) Fill(info, *response.add_shapes());
    return absl::OkStatus();
  }

  absl::Status Get(const v1::GetShapeRequest& request, Call& call, v1::GetShapeResponse& response) {
    const absl::StatusOr<StoredShape> stored =
        store_.Get(request.shape(), [&] { return call.Cancelled(); });
    if (stored.ok()) Fill(*stored, response);
    return stored.status();
  }

  absl::Status List(const v1::ListShapesRequest& request, Call& /*call*/,
                    v1::ListShapesResponse& response) {
    const absl::StatusOr<ShapePage> page = store_.List(request.page_size(), request.page_token());
    if (!page.ok()) return page.status();
    for (const ShapeInfo& info : page->shapes) Fill(info, *response.add_shapes());
    response.set_next_page_token(page->next_token);
    return absl::OkStatus();
  }

  absl::Status Delete(const v1::DeleteShapesRequest& request, Call& /*call*/,
                      v1::DeleteShapesResponse& /*response*/) {
    return store_.Delete(ToViews(request.shapes()));
  }

  ShapeStore& store_;
};

}  // namespace

std::unique_ptr<Service> MakeShapeService(ServiceEnvironment environment, ShapeStore& store) {
  return std::make_unique<ShapeService>(environment, store);
}

}  // namespace hullwire::server
