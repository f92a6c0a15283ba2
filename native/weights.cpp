#include "weights.hpp"

namespace partscore {
namespace {

alignas(64) const unsigned char kWeights[] = {
#include "weights.inc"
};

}  // namespace

std::span<const std::int8_t> fitted_weights() {
    return {reinterpret_cast<const std::int8_t*>(kWeights), sizeof kWeights};
}

}  // namespace partscore
