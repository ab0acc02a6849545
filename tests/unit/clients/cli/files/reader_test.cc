// The parts of the reader that need many cases or a fault. tests/cli has the formats.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <numeric>

#include "clients/cli/files/child_process.h"
#include "clients/cli/files/triangulate.h"
#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::cli {
namespace {

using testing::Cases;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::Random;
using Point = std::array<double, 2>;
using Outline = std::vector<Point>;

double Turn(const Point& a, const Point& b, const Point& c) {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

int Winding(const Outline& outline, const Point& p) {
  int winding = 0;
  for (size_t i = 0; i < outline.size(); ++i) {
    const Point& a = outline[i];
    const Point& b = outline[(i + 1) % outline.size()];
    if (a[1] <= p[1] && b[1] > p[1] && Turn(a, b, p) > 0) ++winding;
    if (b[1] <= p[1] && a[1] > p[1] && Turn(a, b, p) < 0) --winding;
  }
  return winding;
}

// Lays the counter-clockwise outline, of whole numbers up to 8, in some plane from some corner.
void ExpectCoveredOnce(Outline outline, Random& random) {
  std::rotate(outline.begin(), outline.begin() + random.Below(outline.size()), outline.end());
  const size_t axis = random.Below(3);
  const float mirror = random.Coin() ? 1 : -1;
  const float slope = random.Below(4);
  std::vector<float> vertices;
  for (const auto [x, y] : outline) {
    const std::array<double, 3> xyz = {mirror * x, y, slope * x + 5};
    for (size_t i = 0; i < 3; ++i) vertices.push_back(xyz[(axis + i) % 3]);
  }
  std::vector<uint32_t> corners(outline.size());
  std::iota(corners.begin(), corners.end(), 0);
  std::vector<uint32_t> triangles;
  Triangulate(vertices, corners, triangles);
  ASSERT_EQ(triangles.size(), 3 * (outline.size() - 2));

  std::vector<Outline> pieces;
  for (size_t i = 0; i < triangles.size(); i += 3) {
    pieces.push_back({outline[triangles[i]], outline[triangles[i + 1]], outline[triangles[i + 2]]});
    ASSERT_GE(Turn(pieces.back()[0], pieces.back()[1], pieces.back()[2]), 0)
        << ::testing::PrintToString(outline);
  }
  for (int sample = 0; sample < 50; ++sample) {
    const Point p = {random.Uniform(0, 8), random.Uniform(0, 8)};
    int cover = 0;
    for (const Outline& piece : pieces) cover += Winding(piece, p);
    ASSERT_EQ(cover, Winding(outline, p)) << ::testing::PrintToString(outline);
  }
}

bool Meet(const Point& a, const Point& b, const Point& c, const Point& d) {
  for (size_t axis = 0; axis < 2; ++axis) {
    if (std::max(a[axis], b[axis]) < std::min(c[axis], d[axis])) return false;
    if (std::max(c[axis], d[axis]) < std::min(a[axis], b[axis])) return false;
  }
  return Turn(a, b, c) * Turn(a, b, d) <= 0 && Turn(c, d, a) * Turn(c, d, b) <= 0;
}

bool IsSimpleAndCounterClockwise(const Outline& outline) {
  const size_t size = outline.size();
  double area = 0;
  for (size_t i = 0; i < size; ++i) {
    area += Turn({0, 0}, outline[i], outline[(i + 1) % size]);
    for (size_t j = i + 2; j < std::min(size, i + size - 1); ++j) {
      if (Meet(outline[i], outline[i + 1], outline[j], outline[(j + 1) % size])) return false;
    }
  }
  return area > 0;
}

// On so small a grid, many corners are in line with others.
Outline RandomOutline(Random& random) {
  Outline outline = {{3, 3}, {5, 3}, {5, 5}, {3, 5}};
  for (size_t attempts = random.Below(200); attempts > 0; --attempts) {
    Outline grown = outline;
    grown.insert(grown.begin() + random.Below(grown.size()),
                 {static_cast<double>(random.Below(9)), static_cast<double>(random.Below(9))});
    if (IsSimpleAndCounterClockwise(grown)) outline = grown;
  }
  return outline;
}

TEST(Triangulate, CoversAConcavePolygonOnceEvenIfCornersRepeat) {
  Random random(1);
  for (size_t i = 0; i < Cases(2000) && !HasFailure(); ++i) {
    Outline outline = RandomOutline(random);
    for (size_t repeats = random.Below(3); repeats > 0; --repeats) {
      const size_t corner = random.Below(outline.size());
      outline.insert(outline.begin() + corner, Point(outline[corner]));
    }
    ExpectCoveredOnce(outline, random);
  }
}

TEST(Triangulate, LeavesOpenAHoleThatTheOutlineGoesRound) {
  Random random(2);
  for (size_t i = 0; i < Cases(100); ++i) {
    ExpectCoveredOnce(
        {{0, 0}, {8, 0}, {8, 8}, {0, 8}, {0, 0}, {2, 2}, {2, 6}, {6, 6}, {6, 2}, {2, 2}}, random);
  }
}

TEST(Triangulate, EndsOnAPolygonWithNoAreaOrOneThatCrossesItself) {
  for (const std::vector<float>& vertices :
       {std::vector<float>{0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0},
        std::vector<float>{0, 0, 0, 4, 0, 0, 1, 3, 0, 2, -2, 0, 3, 3, 0}}) {
    std::vector<uint32_t> triangles;
    Triangulate(vertices, std::vector<uint32_t>{0, 1, 2, 3, 4}, triangles);
    EXPECT_EQ(triangles.size(), 9U);
  }
}

TEST(Triangulate, MakesAFanOfAConvexPolygon) {
  std::vector<uint32_t> triangles;
  Triangulate(std::vector<float>{0, 0, 0, 2, 0, 0, 3, 1, 0, 2, 2, 0, 0, 2, 0},
              std::vector<uint32_t>{0, 1, 2, 3, 4}, triangles);
  EXPECT_THAT(triangles, ElementsAre(0, 1, 2, 0, 2, 3, 0, 3, 4));
}

TEST(ReadMeshFile, GivesEachNumberOfATextFileItsNearestFloat) {
  Random random(3);
  const std::string path = ::testing::TempDir() + "cloud-" + std::to_string(getpid()) + ".obj";
  std::vector<float> expected;
  std::ofstream file(path);
  file.precision(9);
  for (size_t i = 0; i < 3 * Cases(10'000); ++i) {
    expected.push_back(random.Scale(2e-7, 1e12) * (random.Coin() ? 1 : -1));
    file << (i % 3 == 0 ? "\nv " : " ") << expected.back();
  }
  file.close();
  const auto mesh = ReadMeshFile(path);
  std::filesystem::remove(path);
  ASSERT_TRUE(mesh.ok()) << mesh.status();
  EXPECT_EQ(mesh->vertices, expected);
}

std::string FailureOf(const std::function<void()>& work) {
  const auto result = ReadInChildProcess([&] {
    LimitChildProcess(0);
    work();
    return MeshFile();
  });
  return std::string(result.status().message());
}

TEST(ReadInChildProcess, TurnsACrashOrAPassedLimitIntoAMessage) {
  EXPECT_THAT(FailureOf([] { std::raise(SIGSEGV); }), HasSubstr("the file is damaged"));
  EXPECT_THAT(FailureOf([] { std::raise(SIGXCPU); }), HasSubstr("takes far too long"));
  EXPECT_THAT(FailureOf([] {
                void* volatile memory = ::operator new(size_t{3} << 30);
                ::operator delete(memory);
              }),
              HasSubstr("too much memory"));
}

}  // namespace
}  // namespace hullwire::cli
