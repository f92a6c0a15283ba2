// Makes the files in native/weights from nothing but a seed. See docs/solver.md.
//
//     fit FOLDER [no-trump|trumps|misere opposite|beside]
//
// Each round solves random endings with the last round's networks, and fits new ones to the lessons so far.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string_view>

#include "search/prelude.hpp"

#ifdef __AVX2__
#include <immintrin.h>
#define PARTSCORE_USE_BMI2
#endif
#define PARTSCORE_CPU fitting
#include "fit/network.hpp"

namespace partscore::fitting {
namespace {

struct Course {
    std::string_view strain, partners;
    Game game;
    double nodes;
    int tricks, deepest;  // of the last round's endings, and of its lessons
};

constexpr unsigned kOpposite = 0b0101, kBeside = 0b0011;
constexpr std::array kCourses{
    Course{"no-trump", "opposite", {false, false, kOpposite}, 450e6, 12, 10},
    Course{"no-trump", "beside", {false, false, kBeside}, 200e6, 11, 9},
    Course{"trumps", "opposite", {true, false, kOpposite}, 700e6, 12, 10},
    Course{"trumps", "beside", {true, false, kBeside}, 300e6, 11, 9},
    Course{"misere", "opposite", {false, true, kOpposite}, 5000e6, 11, 9},
    Course{"misere", "beside", {false, true, kBeside}, 300e6, 8, 7},
};

// Early rounds have poor networks, so their endings are shorter.
struct Round {
    double share;  // of the nodes
    int shorter;
};
constexpr std::array kRounds{Round{0.02, 4}, Round{0.08, 2}, Round{0.25, 1}, Round{0.65, 0}};

void run(const Course& course, const std::filesystem::path& folder) {
    constexpr std::size_t kFileSize = rows::kPerFile * sizeof(Row);
    std::vector<std::int8_t> weights(kWeightFiles.size() * kFileSize);
    std::array<std::vector<Example>, kWeightFiles.size()> examples;
    Random random(1);
    Deal deal(weights);
    for (const Round& round : kRounds) {
        for (Teacher teacher(weights); static_cast<double>(teacher.nodes()) < round.share * course.nodes;) {
            const int tricks = course.tricks - round.shorter, deepest = course.deepest - round.shorter;
            for (const Lesson& lesson : teacher.lessons(course.game, tricks, deepest, random)) {
                const int partner = course.game.partner_after(lesson.position.leader);
                examples[weight_file(course.game, partner)].push_back(example_of(lesson, deal));
            }
        }
        for (std::size_t file = 0; file < examples.size(); ++file) {
            if (examples[file].empty()) continue;
            Network network(random);
            network.fit(examples[file], random);
            const std::vector<std::int8_t> bytes = network.rounded();
            std::ranges::copy(bytes, &weights[file * kFileSize]);
            std::ofstream out;
            out.exceptions(std::ios::failbit | std::ios::badbit);
            out.open((folder / kWeightFiles[file]).replace_extension("bin"), std::ios::binary);
            out.write(reinterpret_cast<const char*>(bytes.data()), kFileSize);
            std::printf("%s: fitted to %zu lessons\n", kWeightFiles[file], examples[file].size());
            std::fflush(stdout);
        }
    }
}

}  // namespace
}  // namespace partscore::fitting

int main(int count, char** words) {
    bool any = false;
    for (const auto& course : partscore::fitting::kCourses) {
        if (count != 2 && !(count == 4 && course.strain == words[2] && course.partners == words[3])) continue;
        std::filesystem::create_directories(words[1]);
        run(course, words[1]);
        any = true;
    }
    if (!any) std::fputs("usage: fit FOLDER [no-trump|trumps|misere opposite|beside]\n", stderr);
    return any ? 0 : 2;
}
