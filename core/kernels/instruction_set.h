#pragma once

#include <string_view>
#include <vector>

#include "hullwire/core/base/result.h"

namespace hullwire {

// Which build of the kernels runs. All give the same bits.
enum class InstructionSet { kScalar, kSse42, kAvx2, kAvx512, kNeon };

// "scalar", "sse4.2", "avx2", "avx512" or "neon".
std::string_view Name(InstructionSet set);

// Those that this machine can run, narrowest first.
std::vector<InstructionSet> AvailableInstructionSets();

InstructionSet WidestInstructionSet();

// By its name in any letter case, or "auto" for the widest. An unknown name, or one that this
// machine lacks, is an error that lists the choices.
Result<InstructionSet> ChooseInstructionSet(std::string_view name);

}  // namespace hullwire
