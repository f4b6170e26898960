// The course: its words, its letters, and the way through it.

#include <regex>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "base/atomic_file.hpp"
#include "base/embedded.hpp"
#include "base/text.hpp"
#include "state/lessons/exercises.hpp"
#include "state/lessons/navigator.hpp"
#include "strata/error.hpp"
#include "support/support.hpp"

namespace strata {

EmbeddedFiles embedded_fonts();
EmbeddedFiles embedded_lessons();

namespace lessons {
namespace {

/// The lessons' sources, less their comments.
std::string lesson_sources() {
    std::string all;
    for (const char* folder : {"/app/ui/lessons", "/app/state/lessons"}) {
        for (const auto& file :
             std::filesystem::directory_iterator(STRATA_SOURCE_DIR + std::string(folder))) {
            for (const std::string& line : split(test::read_file(file.path()), "\n")) {
                all += line.substr(0, line.find("//")) + " ";
            }
        }
    }
    return all;
}

std::set<char32_t> letters_in(std::string_view text) {
    std::set<char32_t> letters;
    with_letters(text, [&](char32_t letter) { return *letters.insert(letter).first; });
    return letters;
}

bool has_glyph(std::string_view file, char32_t letter) {
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(file.data()), 0);
    return stbtt_FindGlyphIndex(&font, static_cast<int>(letter)) != 0;
}

TEST(LessonWords, EveryStepHasItsOwnAndNoneIsLeftOver) {
    std::set<std::string> used;
    const auto expect_filled = [&](const std::string& key, std::size_t count = 0) {
        std::vector<std::string> values;
        for (std::size_t i = 0; i < count; ++i) {
            values.push_back(fmt::format("<{}>", i));
        }
        const std::string text = Words().say(key, values);
        EXPECT_FALSE(text.empty()) << key;
        for (const std::string& value : values) {
            EXPECT_THAT(text, testing::HasSubstr(value)) << key;
        }
        EXPECT_TRUE(used.insert(key).second) << key;
    };
    for (const Lesson& lesson : course()) {
        const std::string view(lesson.view);
        expect_filled(view + ".title");
        expect_filled(view + ".summary");
        for (const LessonStep& step : lesson.steps) {
            for (const char* part : {"title", "idea", "question", "answer", "slider", "more"}) {
                expect_filled(fmt::format("{}.{}.{}", view, step.name, part));
            }
            used.insert(fmt::format("{}.{}.formula", view, step.name));
        }
        int number = 0;
        for (const Exercise& exercise : exercises_of(view)) {
            const std::string key = fmt::format("{}.exercise-{}", view, ++number);
            expect_filled(key + ".question", exercise.given.size());
            expect_filled(key + ".hint");
            expect_filled(key + ".mistake");
        }
        EXPECT_EQ(number, 3);
    }
    const std::string sources = lowercase(lesson_sources());
    for (const auto& [key, text] : Words::english()) {
        const bool is_label = key.starts_with("labels.") || key.starts_with("names.");
        EXPECT_TRUE(is_label
                        ? sources.find(key.substr(key.find('.') + 1) + '"') != std::string::npos
                        : used.contains(key))
            << key;
    }
}

TEST(LessonWords, EveryLabelThatAFigureNamesIsThere) {
    const std::string sources = lesson_sources();
    const std::regex call(R"re(label\("(\w+)"(,?))re");
    int found = 0;
    for (std::sregex_iterator at(sources.begin(), sources.end(), call);
         at != std::sregex_iterator(); ++at) {
        const std::string key = "labels." + at->str(1);
        ASSERT_TRUE(Words::english().contains(key)) << key;
        EXPECT_EQ(Words::english().at(key).find("{0}") != std::string::npos, at->length(2) > 0)
            << key;
        ++found;
    }
    EXPECT_GT(found, 50);
    EXPECT_THROW((void)Words().say("labels.repeats", {"7.35", "2.35"}), Error);
}

TEST(LessonWords, EveryLetterHasAGlyph) {
    const std::string_view spare = embedded_file(embedded_lessons(), "DejaVuSansMono.ttf");
    const std::set<char32_t> loaded = letters_in(Words().letters());
    for (const char32_t letter : letters_in(lesson_sources() + Words().letters())) {
        EXPECT_TRUE(letter < 128 || loaded.contains(letter)) << +letter;
        for (const EmbeddedFile& font : embedded_fonts()) {
            EXPECT_TRUE(letter == '\n' || has_glyph(font.bytes, letter) || has_glyph(spare, letter))
                << +letter;
        }
    }
    EXPECT_TRUE(loaded.contains(U'∇'));
}

TEST(LessonWords, ATranslationTakesThePlaceOfWhatItHolds) {
    const test::Scratch folder;
    write_file(folder / "de.toml",
               "\xEF\xBB\xBF[labels]\r\nnext = 'Дальше'\r\nwave = '{1} hinab, {0} hinüber'\r\n");
    const Words words(folder / "de.toml");
    EXPECT_EQ(words.say("labels.next"), "Дальше");
    EXPECT_EQ(words.say("labels.wave", {"3", "{1}"}), "{1} hinab, 3 hinüber");
    EXPECT_EQ(words.say("labels.back"), "Back");
    EXPECT_TRUE(letters_in(words.letters()).contains(U'ш'));
    EXPECT_EQ(Words(STRATA_SOURCE_DIR "/assets/lessons/en.toml").say("labels.back"), "Back");
}

TEST(LessonWords, AFaultyTranslationIsRefusedWithItsCause) {
    const test::Scratch folder;
    const auto refusal = [&](std::string_view name) -> std::string {
        try {
            return Words(folder / name).letters();
        } catch (const Error& error) {
            return error.what();
        }
    };
    for (const auto& [text, cause] : {std::pair{"labels.nxet = 'a'", "did you mean labels.next?"},
                                      {"labels.wave = '{0}'", "labels.wave must have {0}, {1}"},
                                      {"labels.next = 'a {'", "labels.next must have no braces"},
                                      {"labels.next = 3", "must be text"},
                                      {"\nlabels.next = 'a", "line 2"}}) {
        write_file(folder / "bad.toml", text);
        EXPECT_THAT(refusal("bad.toml"), testing::HasSubstr(cause));
    }
    EXPECT_THAT(refusal("none.toml"), testing::HasSubstr("cannot read"));
}

TEST(Course, EveryStepsCodeFitsASlide) {
    for (const Lesson& lesson : course()) {
        for (const LessonStep& step : lesson.steps) {
            std::size_t lines = 0;
            for (const std::string_view function : step.code) {
                const std::vector<std::string> own = split(listing(function), "\n");
                EXPECT_THAT(own, testing::Each(testing::SizeIs(testing::Le(54)))) << function;
                lines += own.size() + 1;
            }
            EXPECT_THAT(lines, testing::AllOf(testing::Gt(3), testing::Le(19))) << step.name;
        }
    }
}

TEST(Course, NextLeadsThroughEveryStepAndSummaryAndThenOut) {
    ViewState view;
    view.view = "lesson-1d";
    for (const Lesson& lesson : course()) {
        for (int step = 0; step <= std::ssize(lesson.steps); ++step) {
            ASSERT_EQ(view.view, lesson.view);
            Navigator navigator(view);
            EXPECT_EQ(view.lesson.step, step);
            EXPECT_FALSE(navigator.at_end());
            navigator.nudge({1, 0});
            navigator.next();
            EXPECT_TRUE(view.lesson.revealed);
            navigator.next();
        }
    }
    EXPECT_EQ(view.view, "overview");

    view.view = "lesson-2d";
    Navigator navigator(view);
    navigator.back();
    EXPECT_EQ(view.view, "lesson-1d");
    EXPECT_TRUE(navigator.at_summary());
}

TEST(Course, EveryLessonsWorldCanBeSavedAndOpened) {
    for (const Lesson& lesson : course()) {
        const Recipe world = lesson.world("any");
        EXPECT_EQ(world.world.seed, "any");
        EXPECT_EQ(recipe_from_text(recipe_to_text(world)), world) << lesson.view;
    }
}

} // namespace
} // namespace lessons
} // namespace strata
