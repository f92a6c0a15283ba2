// The search, compiled for any processor.
#include "search/prelude.hpp"

#define PARTSCORE_CPU portable
#include "search/search.hpp"

std::unique_ptr<partscore::Engine> partscore::portable::make_engine(std::size_t bytes, Meter& meter) {
    return std::make_unique<Search<>>(bytes, meter);
}
