// The solver's inner loops. This file is compiled once per instruction set.
#include "hullwire/core/kernels/stages/solver/body_passes.h"
#include "hullwire/core/kernels/stages/solver/contact_passes.h"
#include "hullwire/core/kernels/stages/solver/contact_rows.h"
#include "hullwire/core/kernels/stages/solver/pushes.h"

namespace hullwire::HULLWIRE_ISA {

extern const SolverKernels kSolverKernels = {MoveBodies,  StartBodies,   PrepareContacts,
                                             WarmStart,   SolveContacts, AimBounces,
                                             AimOverlaps, Push,          FinishContacts};

}  // namespace hullwire::HULLWIRE_ISA
