// The table of what has been proved. An entry speaks for every position with the same suit lengths and the same
// owners of the cards whose rank mattered, so it stays true on other deals.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "memory.hpp"
#include "search/trick.hpp"

namespace partscore::PARTSCORE_CPU {

// A position with at most twelve tricks left, and the question asked of it.
struct Query {
    static constexpr int kMostTricks = 12;
    static constexpr int kCardBits = kSeats * kMostTricks;

    std::uint64_t shape;  // the suit lengths and the kind of game; never zero
    Cards live;
    // Bit n of each is one bit of the ply that holds the nth live card. Above the cards, `odd` has a bit for each
    // number of points that would be enough, so that one comparison tests both the cards and the bound.
    std::uint64_t odd, late;
    int need;

    Query(const Trick& trick, std::uint64_t key) : shape(key), live(trick.live), need(trick.need) {
        const auto& hands = trick.view.hands;
        odd = squeeze(hands[1] | hands[3], live) | ~std::uint64_t{0} << (kCardBits + need);
        late = squeeze(hands[2] | hands[3], live);
    }
};

class Table {
  public:
    explicit Table(std::size_t bytes)
        : most_slots_(std::bit_floor(bytes / 6 / sizeof(Slot))),
          most_blocks_((bytes - most_slots_ * sizeof(Slot) * 3 / 2) / sizeof(Block)),
          slot_pages_(most_slots_ * 3 / 2),
          blocks_(most_blocks_) {
        clear();
    }

    // Takes a few microseconds however full the table is.
    void clear() {
        use_slots(kFewestSlots);
        shapes_ = 0;
        blocks_used_ = 1;
        spare_.fill(0);
    }

    void prefetch(std::uint64_t shape) const { __builtin_prefetch(&slots_[home(shape)]); }

    std::optional<Outcome> find(const Query& query) const {
        const Slot& slot = slot_for(query.shape);
        STAT(probes, 1);
        for (std::uint32_t index = (slot.size + kLanes - 1) / kLanes; index-- > 0;) {
            const Block& block = blocks_[slot.first + index];
            STAT(scans, 1);
            if (const unsigned lanes = block.matching(query.odd, query.late)) {
                STAT(hits, 1);
                const int lane = std::bit_width(lanes) - 1;
                return Outcome{(block.odd[lane] >> Query::kCardBits) != 0, spread(block.mask[lane], query.live)};
            }
        }
        return std::nullopt;
    }

    void store(const Query& query, const Outcome& outcome) {
        if (2 * shapes_ >= slot_count_) grow();
        Slot& slot = slot_for(query.shape);
        if (!slot.shape) slot.shape = query.shape, ++shapes_;
        if (slot.size == 0 || (slot.size >= kLanes && std::has_single_bit(slot.size))) {
            if (!lengthen(slot)) return clear();
        }
        const int bound = Query::kCardBits + query.need - !outcome.made;
        const std::uint64_t mask = squeeze(outcome.ranks, query.live) | std::uint64_t{1} << bound;
        Block& block = blocks_[slot.first + slot.size / kLanes];
        const std::uint32_t lane = slot.size++ % kLanes;
        if (lane == 0) block = Block::empty();
        block.mask[lane] = mask;
        block.odd[lane] = query.odd & mask;
        block.late[lane] = query.late & mask;
    }

  private:
    static constexpr std::uint32_t kLanes = 4;
    static constexpr std::size_t kFewestSlots = 256;

    struct alignas(32) Block {
        std::array<std::uint64_t, kLanes> mask, odd, late;

        // Every query has its top bit set, so these entries match none.
        static Block empty() {
            constexpr std::uint64_t kTop = std::uint64_t{1} << 63;
            return {{kTop, kTop, kTop, kTop}, {}, {}};
        }
        unsigned matching(std::uint64_t odd_bits, std::uint64_t late_bits) const {
#ifdef PARTSCORE_USE_BMI2
            const auto* p = reinterpret_cast<const __m256i*>(this);
            const __m256i d = ((p[1] ^ _mm256_set1_epi64x(odd_bits)) | (p[2] ^ _mm256_set1_epi64x(late_bits))) & p[0];
            return _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(d, _mm256_setzero_si256())));
#else
            unsigned lanes = 0;
            for (unsigned i = 0; i < kLanes; ++i)
                lanes |= !(((odd[i] ^ odd_bits) | (late[i] ^ late_bits)) & mask[i]) << i;
            return lanes;
#endif
        }
    };

    // The entries of one shape, oldest first, in a power of two of consecutive blocks.
    struct Slot {
        std::uint64_t shape;
        std::uint32_t first, size;
    };

    std::size_t home(std::uint64_t shape) const { return shape * 0x9e37'79b9'7f4a'7c15 >> shift_; }

    Slot& slot_for(std::uint64_t shape) const {
        std::size_t index = home(shape);
        while (slots_[index].shape != shape && slots_[index].shape) index = (index + 1) & (slot_count_ - 1);
        return slots_[index];
    }

    // Successive sizes take turns in two regions, so that growing needs no memory beyond the cap.
    void use_slots(std::size_t slots) {
        slot_count_ = slots;
        shift_ = 64 - std::countr_zero(slots);
        slots_ = &slot_pages_[std::countr_zero(most_slots_ / slots) % 2 ? most_slots_ : 0];
        std::fill_n(slots_, slots, Slot{});
    }

    void grow() {
        if (slot_count_ == most_slots_) return clear();
        const std::span<const Slot> old(slots_, slot_count_);
        use_slots(2 * slot_count_);
        for (const Slot& slot : old) {
            if (slot.shape) slot_for(slot.shape) = slot;
        }
    }

    // Moves a full list to twice the room. Lists left behind are chained, by size, for reuse.
    bool lengthen(Slot& slot) {
        const std::uint32_t had = slot.size / kLanes, wanted = std::max(2 * had, 1u);
        std::uint32_t& spare = spare_[std::countr_zero(wanted)];
        std::uint32_t first = spare;
        if (first) {
            spare = static_cast<std::uint32_t>(blocks_[first].mask[0]);
        } else {
            if (blocks_used_ + wanted > most_blocks_) return false;
            first = static_cast<std::uint32_t>(blocks_used_);
            blocks_used_ += wanted;
        }
        if (had) {
            std::copy_n(&blocks_[slot.first], had, &blocks_[first]);
            blocks_[slot.first].mask[0] = std::exchange(spare_[std::countr_zero(had)], slot.first);
        }
        slot.first = first;
        return true;
    }

    std::size_t most_slots_, most_blocks_;
    Pages<Slot> slot_pages_;
    Pages<Block> blocks_;
    Slot* slots_;
    std::size_t slot_count_, shapes_, blocks_used_;
    int shift_;
    std::array<std::uint32_t, 32> spare_;
};

}  // namespace partscore::PARTSCORE_CPU
