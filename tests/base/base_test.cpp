// Names, numbers, lengths and files.
#include <sched.h>

#include <latch>

#include "base/diagnostic.hpp"
#include "base/length.hpp"
#include "base/parallel.hpp"
#include "support/sandbox.hpp"

using namespace muster;

TEST_CASE("Names match whatever their case, accents' form, apostrophes and joints") {
    CHECK(Symbol("Gorbage’s  GOBLINS ") == Symbol("gorbage's goblins"));
    CHECK(Symbol("O\u0308lrika") == Symbol("ÖLRIKA"));
    CHECK(Symbol("hand and a half") == Symbol("hand-and-a_half"));
    CHECK(!(Symbol("-1") == Symbol("1")));
    CHECK(!(Symbol("Olrika") == Symbol("Ölrika")));
    CHECK(Symbol("Ned").text() == "Ned");
}

TEST_CASE("Slugs are stable, and never empty or a path") {
    CHECK(slug("Gorbage’s Goblins") == "gorbages-goblins");
    CHECK(slug("../Łukasz/7!") == "łukasz-7");
    CHECK(slug("?!").size() == 9);
    CHECK(slug("?!") != slug("!?"));
}

TEST_CASE("Numbers are exact") {
    const auto tenth = *Number::parse("0.1");
    CHECK((tenth * 30).ceil() == 3);
    CHECK(tenth + *Number::parse(".2") == *Number::parse("0.3"));
    CHECK((Number(-7) / 2).floor() == -4);
    CHECK((Number(-7) / 2).round() == -4);
    CHECK((Number(1) / 3 * 3).is_whole());
    CHECK(Number::parse("\u22125") == Number(-5));
    for (const auto* text : {"", "1e3", "0x10", "1.", "1.2.3", "--1", "99999999999999999999"})
        CHECK(!Number::parse(text));
    CHECK_THROWS_AS(Number(limits::largest_number) + 1, Fault);
}

TEST_CASE("Lengths take any usual unit") {
    CHECK(parse_length("1/8 in") == 9);
    CHECK(parse_length("12") == 12);
    CHECK(*parse_length("2.54 CM") == Approx(72));
    CHECK(!parse_length("mm"));
    CHECK(!parse_length("1/0in"));
}

TEST_CASE("A file that is too large, or not a file, is refused before it is read") {
    const Sandbox box;
    shell("truncate -s 17M big.yaml; mkfifo pipe.yaml");
    CHECK_HAS(box.fails("check big.yaml"), "larger than the limit of 16 MiB");
    CHECK_HAS(box.fails("check pipe.yaml"), "it is not an ordinary file");
}

TEST_CASE("Starting a thread leaves both threads free to use every core") {
    const auto cores = [] {
        cpu_set_t allowed;
        sched_getaffinity(0, sizeof allowed, &allowed);
        return CPU_COUNT(&allowed);
    };
    const int before = cores();
    int inside = 0;
    std::latch started(1);
    auto thread = start_thread([&] {
        started.wait();
        inside = cores();
    });
    started.count_down();
    thread.join();
    CHECK(inside == before);
    CHECK(cores() == before);
}
