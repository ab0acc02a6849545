#include "server/store/shape_store.h"

#include <gtest/gtest.h>

#include <atomic>
#include <fstream>
#include <future>
#include <map>
#include <random>
#include <set>
#include <sstream>

#include "server/store/records.h"
#include "server/store/shape_pins.h"
#include "server/store/sqlite.h"
#include "tests/unit/server/store/store_fixture.h"

namespace hullwire::server {
namespace {

// The store's rules, on cubes that are known by their size.
struct Model {
  Code Register(const std::vector<std::pair<std::string, int>>& entries, bool replace_names) {
    Model next = *this;
    std::set<std::string> given;
    for (const auto& [name, size] : entries) {
      if (next.sizes.contains(name) && next.sizes[name] != size) {
        if (given.contains(name)) return Code::kInvalidArgument;
        if (!replace_names) return Code::kAlreadyExists;
      }
      given.insert(name);
      next.sizes[name] = next.sizes[ShapeId(Cube(size))] = size;
    }
    *this = next;
    return Code::kOk;
  }

  Code Delete(const std::vector<std::string>& references) {
    Model next = *this;
    for (const std::string& reference : references) {
      if (!sizes.contains(reference)) return Code::kNotFound;
      std::erase_if(next.sizes, [&](const auto& entry) {
        return entry.first == reference || ShapeId(Cube(entry.second)) == reference;
      });
    }
    *this = next;
    return Code::kOk;
  }

  // By name and by id.
  std::map<std::string, int> sizes;
};

TEST_F(Store, AgreesWithAModelThroughRandomChangesAndRestarts) {
  std::vector<std::string> references = {"a", "b", "c", "d"};
  for (int size = 1; size <= 4; ++size) references.push_back(ShapeId(Cube(size)));
  std::mt19937 random(1);
  Model model;
  for (int step = 0; step < 400; ++step) {
    SCOPED_TRACE(step);
    if (step % 50 == 0) Reopen({.shape_cache_bytes = step % 100 == 0 ? 10'000U : 1'000'000U});
    if (random() % 2 == 0) {
      const std::string& first = references[random() % 4];
      const std::string& second = references[random() % 4];
      const int one = 1 + random() % 4, other = 1 + random() % 4;
      const bool replace = random() % 2 == 0;
      ASSERT_EQ(Register({{first, Cube(one)}, {second, Cube(other)}}, replace),
                model.Register({{first, one}, {second, other}}, replace));
    } else {
      const std::string& first = references[random() % 8];
      const std::string& second = references[random() % 8];
      ASSERT_EQ(store->Delete(References{first, second}).code(), model.Delete({first, second}));
    }

    std::map<std::string, int> resolved, listed;
    for (const std::string& reference : references) {
      PinnedShapes found;
      if (Resolve({reference}, found) == Code::kOk) resolved[reference] = HalfOf(found.shapes[0]);
    }
    const ShapePage page = store->List(0, "").value();
    for (const ShapeInfo& info : page.shapes) {
      listed[info.id] = info.summary.bounds_max.x;
      for (const std::string& name : info.names) listed[name] = info.summary.bounds_max.x;
    }
    ASSERT_EQ(resolved, model.sizes);
    ASSERT_EQ(listed, model.sizes);
  }
}

TEST_F(Store, ABatchSeesNamesMoveTogether) {
  ASSERT_EQ(Register({{"a", Cube(1)}, {"b", Cube(1)}}), Code::kOk);
  std::atomic<bool> done = false;
  auto torn_reads = std::async(std::launch::async, [&] {
    int torn = 0;
    for (PinnedShapes found; !done;) {
      if (Resolve({"a", "b"}, found) != Code::kOk ||
          HalfOf(found.shapes[0]) != HalfOf(found.shapes[1])) {
        ++torn;
      }
    }
    return torn;
  });
  for (int size = 2; size < 100; ++size) {
    EXPECT_EQ(Register({{"a", Cube(size)}, {"b", Cube(size)}}, true), Code::kOk);
  }
  done = true;
  EXPECT_EQ(torn_reads.get(), 0);
}

TEST_F(Store, AnswersWhileARegistrationCooksAndStoresNothingIfItIsCancelled) {
  ASSERT_EQ(Register({{"old", Cube(1)}}), Code::kOk);
  const std::vector<NewShape> entries = {{"new", Wedge()}};
  PinnedShapes found;
  const auto query_then_cancel = [&] { return Resolve({"old"}, found) == Code::kOk; };
  EXPECT_EQ(store->Register(entries, false, query_then_cancel).status().code(), Code::kCancelled);
  EXPECT_EQ(Resolve({"new"}, found), Code::kNotFound);
}

TEST_F(Store, APageTokenOutlivesItsShape) {
  ASSERT_EQ(Register({{"", Cube(1)}, {"", Cube(2)}, {"", Cube(3)}, {"", Cube(4)}}), Code::kOk);
  const ShapePage all = store->List(0, "").value();
  const ShapePage first = store->List(2, "").value();
  ASSERT_TRUE(store->Delete(References{first.shapes[0].id, first.shapes[1].id}).ok());
  const ShapePage second = store->List(2, first.next_token).value();
  ASSERT_EQ(second.shapes.size(), 2U);
  EXPECT_EQ(second.shapes[0].id, all.shapes[2].id);
  EXPECT_EQ(second.next_token, "");
}

TEST_F(Store, ReportsADamagedShapeAndRecoversWhenItIsReplaced) {
  for (const auto& [table, column] : {std::pair<std::string, std::string>{"shapes", "summary"},
                                      {"shapes", "cooked"},
                                      {"forms", "bytes"}}) {
    ASSERT_EQ(Register({{"wedge", Wedge()}}), Code::kOk);
    EXPECT_TRUE(Get("wedge").ok());
    std::unique_ptr<Connection> connection = database->Connect({});
    std::string bytes =
        connection->Select(("SELECT " + column + " FROM " + table).c_str(), {})->at(0);
    bytes[20] ^= 0x55;
    const std::string update = "UPDATE " + table + " SET " + column + " = ?";
    ASSERT_TRUE(connection->Run(update.c_str(), {Blob{bytes}}).ok());
    connection.reset();
    Reopen();
    EXPECT_EQ(Get("wedge").status().code(), Code::kDataLoss) << column;
    EXPECT_TRUE(store->Delete(References{ShapeId(Wedge())}).ok());
  }
}

// The file was written by the first release. Every later one must read it.
TEST_F(Store, OpensFormat1WithItsFeatureIndices) {
  if (database->shared()) GTEST_SKIP() << "PostgreSQL came with format 2";
  store.reset();
  database.reset();
  for (const auto& file : std::filesystem::directory_iterator(directory.path())) remove(file);
  std::stringstream dump;
  dump << std::ifstream(HULLWIRE_FORMAT_1_DUMP).rdbuf();
  WriterQueue writers;
  std::atomic<uint64_t> failures = 0;
  ASSERT_TRUE(SqliteConnection(directory.path() + "/hullwire.db", writers, failures)
                  .RunScript(dump.str())
                  .ok());
  Reopen();

  EXPECT_EQ(Get("crate").value().info.summary.volume, 48);
  ASSERT_EQ(Register({{"", Wedge()}}), Code::kOk);
  const StoredShape wedge = Get("wedge").value();
  EXPECT_EQ(wedge.info.id, ShapeId(Wedge()));
  EXPECT_EQ(wedge.polytope->polyhedron()->faces().face_vertices,
            (std::vector<uint32_t>{0, 1, 2, 0, 2, 3, 0, 3, 4, 1, 1, 4, 2, 2, 4, 3}));
  EXPECT_EQ(Get("long wedge").value().polytope->polyhedron()->faces().face_vertices,
            (std::vector<uint32_t>{0, 1, 4, 0, 2, 3, 1, 0, 4, 2, 1, 3, 4, 2, 4, 3}));
  PinnedShapes camp;
  ASSERT_EQ(Resolve({"camp"}, camp), Code::kOk);
  EXPECT_DOUBLE_EQ(camp.shapes[0]->summary().volume, 8.5);
}

// `cancelled` stands in for a replica of another release, whose hull has other feature indices.
TEST_F(Store, TakesOnTheFeatureIndicesOfAHullThatIsStoredWhileItCooks) {
  ShapeRecipe wedge = Wedge();
  PolyhedronFaces other = (*Cook(wedge.definition))->polyhedron()->faces();
  std::swap(other.vertices[0], other.vertices[1]);
  for (uint32_t& vertex : other.face_vertices) vertex = vertex < 2 ? 1 - vertex : vertex;
  const LoadedShape theirs{ShapeId(wedge), *RestoreHull(other), {}, 0};
  // At any other scale a hull is found anew, and would not show which original it came from.
  const ShapeRecipe copy{ScaledDefinition{nullptr, {1, 1, 1}}, {"wedge"}};

  for (int moment = 0;; ++moment) {
    SCOPED_TRACE(moment);
    int asked = 0;
    const auto store_theirs = [&] {
      return asked++ == moment && !ShapeTable(*database->Connect({})).Insert(theirs, wedge).ok();
    };
    const auto infos = store->Register({{"wedge", wedge}, {"copy", copy}}, false, store_theirs);
    ASSERT_EQ(infos.status(), absl::OkStatus());
    if (asked <= moment) {
      EXPECT_GE(moment, 2);
      break;
    }
    EXPECT_TRUE(Get("wedge").value().polytope->polyhedron()->faces() == other);
    EXPECT_EQ(Get("copy").value().polytope->polyhedron()->faces().face_vertices,
              other.face_vertices);
    ASSERT_TRUE(store->Delete(References{(*infos)[0].id, (*infos)[1].id}).ok());
  }
}

TEST_F(Store, KeepsAShapeUntilNoCheckpointPinsIt) {
  ASSERT_EQ(Register({{"", Cube(1)}, {"", Cube(2)}}), Code::kOk);
  const std::vector<std::string> ids = {ShapeId(Cube(1)), ShapeId(Cube(2))};
  const std::unique_ptr<Connection> connection = database->Connect({});
  const auto pin = [&](std::span<const std::string> wanted) {
    return connection->InTransaction([&] { return PinShapes(*connection, "arena", wanted); })
        .code();
  };
  ASSERT_EQ(pin(ids), Code::kOk);
  EXPECT_EQ(store->Delete(References{ids[1]}).code(), Code::kFailedPrecondition);
  ASSERT_EQ(pin({ids.data(), 1}), Code::kOk);
  EXPECT_EQ(store->Delete(References{ids[1]}).code(), Code::kOk);
  EXPECT_EQ(pin({&ids[1], 1}), Code::kNotFound);
  EXPECT_EQ(ReadPins(*connection, "arena").value(), std::vector{ids[0]});
}

TEST_F(Store, AConnectionKeepsEveryByteOrdersByThemAndUndoesAFailedTransaction) {
  RunSql(
      "CREATE TABLE notes (word TEXT NOT NULL PRIMARY KEY, number INTEGER NOT NULL) WITHOUT ROWID");
  const std::unique_ptr<Connection> connection = database->Connect({});
  const auto insert = [&](const std::string& word) {
    return connection->Run("INSERT INTO notes (number, word) VALUES (?2, ?1)", {word, INT64_MIN});
  };
  const std::vector<std::string> words = {
      "", {'\0'}, "'?", "B", "\\x41", "a", {'a', '\0'}, {'a', '\0', 'b'}, "\xff\xfe"};
  for (auto word = words.rbegin(); word != words.rend(); ++word) ASSERT_TRUE(insert(*word).ok());
  const absl::Status twice = connection->InTransaction([&] {
    insert("new").IgnoreError();
    return insert("a");
  });
  EXPECT_EQ(twice.code(), Code::kAborted);
  EXPECT_EQ(connection->Select("SELECT word FROM notes ORDER BY word", {}).value(), words);
  EXPECT_EQ(connection->SelectNumber("SELECT max(number) FROM notes", {}).value(), INT64_MIN);
  EXPECT_NEAR(connection->SelectNumber("SELECT NOW_MS", {}).value(), std::time(nullptr) * 1e3, 6e4);
}

TEST(Records, KeepEveryBitAndNoticeAnyChangedByte) {
  const PolyhedronFaces faces = (*Cook(Wedge().definition))->polyhedron()->faces();
  const std::string record = FacesRecord(faces);
  EXPECT_TRUE(ParseFacesRecord(record) == faces);
  for (size_t i = 0; i < record.size(); ++i) {
    std::string changed = record;
    changed[i] ^= 1;
    EXPECT_FALSE(ParseFacesRecord(changed)) << i;
    EXPECT_FALSE(ParseFacesRecord(record.substr(0, i))) << i;
  }
}

}  // namespace
}  // namespace hullwire::server
