#include "hullwire/core/kernels/instruction_set.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <optional>
#include <string>

#include "hullwire/core/kernels/kernels.h"
#include "hullwire/core/kernels/solver_kernels.h"
#include "hullwire/core/kernels/tree_kernels.h"

namespace hullwire {

// clang-format off
namespace scalar { extern const Kernels kKernels; extern const TreeKernels kTreeKernels; extern const SolverKernels kSolverKernels; }
namespace sse42 { extern const Kernels kKernels; extern const TreeKernels kTreeKernels; extern const SolverKernels kSolverKernels; }
namespace avx2 { extern const Kernels kKernels; extern const TreeKernels kTreeKernels; extern const SolverKernels kSolverKernels; }
namespace avx512 { extern const Kernels kKernels; extern const TreeKernels kTreeKernels; extern const SolverKernels kSolverKernels; }
namespace neon { extern const Kernels kKernels; extern const TreeKernels kTreeKernels; extern const SolverKernels kSolverKernels; }
// clang-format on

namespace {

constexpr std::array<std::string_view, 5> kNames = {"scalar", "sse4.2", "avx2", "avx512", "neon"};

struct Build {
  const Kernels* kernels;
  const TreeKernels* tree_kernels;
  const SolverKernels* solver_kernels;
};

constexpr Build kScalarBuild = {&scalar::kKernels, &scalar::kTreeKernels, &scalar::kSolverKernels};

// Empty where this machine cannot run the set. The compiler's test, unlike xsimd's, also asks
// whether the operating system saves the wide registers.
std::optional<Build> Runnable(InstructionSet set) {
#if defined(__x86_64__)
  __builtin_cpu_init();
  const bool sse42 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  const bool avx2 = sse42 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512f") &&
                      __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
  if (set == InstructionSet::kSse42 && sse42)
    return Build{&sse42::kKernels, &sse42::kTreeKernels, &sse42::kSolverKernels};
  if (set == InstructionSet::kAvx2 && avx2)
    return Build{&avx2::kKernels, &avx2::kTreeKernels, &avx2::kSolverKernels};
  if (set == InstructionSet::kAvx512 && avx512)
    return Build{&avx512::kKernels, &avx512::kTreeKernels, &avx512::kSolverKernels};
#elif defined(__aarch64__)
  if (set == InstructionSet::kNeon)
    return Build{&neon::kKernels, &neon::kTreeKernels, &neon::kSolverKernels};
#endif
  return set == InstructionSet::kScalar ? std::optional(kScalarBuild) : std::nullopt;
}

Build BuildFor(InstructionSet set) {
  const std::optional<Build> build = Runnable(set);
  assert(build.has_value());
  // Every build gives the same bits, so a set that is missing costs only time.
  return build.value_or(kScalarBuild);
}

bool SameButForCase(std::string_view text, std::string_view lower) {
  return std::equal(text.begin(), text.end(), lower.begin(), lower.end(),
                    [](unsigned char a, char b) { return std::tolower(a) == b; });
}

}  // namespace

std::string_view Name(InstructionSet set) { return kNames[static_cast<size_t>(set)]; }

std::vector<InstructionSet> AvailableInstructionSets() {
  std::vector<InstructionSet> sets;
  for (size_t i = 0; i < kNames.size(); ++i) {
    const auto set = static_cast<InstructionSet>(i);
    if (Runnable(set)) sets.push_back(set);
  }
  return sets;
}

InstructionSet WidestInstructionSet() { return AvailableInstructionSets().back(); }

Result<InstructionSet> ChooseInstructionSet(std::string_view name) {
  if (SameButForCase(name, "auto")) return WidestInstructionSet();
  std::string choices = "auto";
  for (const InstructionSet set : AvailableInstructionSets()) {
    if (SameButForCase(name, Name(set))) return set;
    choices += ", " + std::string(Name(set));
  }
  for (const std::string_view known : kNames) {
    if (SameButForCase(name, known)) {
      return InvalidArgument("this processor lacks " + std::string(known) + "; choose " + choices);
    }
  }
  return InvalidArgument("no instruction set has that name; choose " + choices);
}

const Kernels& KernelsFor(InstructionSet set) { return *BuildFor(set).kernels; }

const TreeKernels& TreeKernelsFor(InstructionSet set) { return *BuildFor(set).tree_kernels; }

const SolverKernels& SolverKernelsFor(InstructionSet set) { return *BuildFor(set).solver_kernels; }

}  // namespace hullwire
