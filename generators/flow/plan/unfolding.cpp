#include "generators/flow/plan/unfolding.h"

namespace mattock {

Flow unfolded(const Flow& flow, const Project& /*project*/, const Rng& /*dice*/)
{
    return flow;
}

} // namespace mattock
