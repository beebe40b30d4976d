// When the disk, the terminal or a library lets Muster down.
#include <sys/fsuid.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <sstream>

#include "base/diagnostic.hpp"
#include "base/module.hpp"
#include "cli/command.hpp"
#include "render/pdf_update.hpp"
#include "render/png.hpp"
#include "support/league.hpp"

using namespace muster;

namespace {

/// While it lives, no file can grow past a few bytes.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit few{20, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &few);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit before_{};
    void (*handler_)(int);
};

/// Gives every write to `fail`.
struct Failing final : std::streambuf {
    explicit Failing(void (*fail)()) : fail(fail) {}
    int_type overflow(int_type /*letter*/) override {
        fail();
        return traits_type::eof();
    }
    void (*fail)();
};

std::string messages_when_output(void (*fail)(), std::ios::iostate passed_on) {
    Failing buffer(fail);
    std::ostream out(&buffer);
    out.exceptions(passed_on);
    std::stringstream in, messages;
    Console console(in, out, messages, {});
    CHECK(run({"--version"}, console) == 1);
    return messages.str();
}

template <class Work>
std::string fault_of(Work work) {
    Diagnostics found;
    return found.attempt(work) ? "no fault" : render(found.all().front());
}

}  // namespace

TEST_CASE("A full disk leaves the earlier files as they were, and nothing else") {
    League league;
    league.raise("Lead, Ned");
    league.fight("fighters: {Ned: W, Lead: W}");
    league.answer("b1/u/death-from-wounds/ned", "90");
    league.ok("print --only roster");
    const auto journal = league.read("journal.yaml"), roster = league.read("output/u-roster.pdf");
    for (const auto* command : {"print --only roster", "resolve --auto", "battle . Next"}) {
        const auto result = [&] {
            const FullDisk full;
            return league.run(command);
        }();
        CHECK(result.status == 1);
        CHECK_HAS(result.err, "cannot write it: file too large");
    }
    CHECK(league.read("journal.yaml") == journal);
    CHECK(league.read("output/u-roster.pdf") == roster);
    CHECK(shell("find battles output -type f -name '[!.]*'; find . -name '.muster-*'").out ==
          "battles/b1.yaml\noutput/u-roster.pdf\n");
}

TEST_CASE("A file or folder that cannot be used is named, with the reason") {
    const Sandbox box;
    box.write("taken/file", "text");
    CHECK_HAS(fault_of([] { write_file("taken", "a"); }), "taken: error: cannot write it: it is a folder");
    CHECK_HAS(fault_of([] { write_file("/proc/self/new", "a"); }), "cannot write it");
    CHECK_HAS(fault_of([] { create_file("taken/file", "a"); }), "taken/file: error: cannot create it: file exists");
    CHECK_HAS(fault_of([] { read_bytes("/proc/self/mem"); }), "cannot read it");
    CHECK_HAS(fault_of([] { const FolderLock lock("absent"); }), "absent: error: cannot lock it");

    // Nothing is closed to root, so for a moment it acts as another user.
    REQUIRE(shell("chmod a+x . && chmod a-r taken").status == 0);
    setfsuid(geteuid() == 0 ? 65534 : geteuid());
    const auto closed = fault_of([] { list_folder("taken"); });
    setfsuid(geteuid());
    shell("chmod u+r taken");
    CHECK_HAS(closed, "taken: error: cannot read it: permission denied");
}

TEST_CASE("Output that cannot be written, and a lack of memory, end in a message and status 1") {
    CHECK_HAS(messages_when_output([] {}, {}), "the result could not be written");
    CHECK_HAS(messages_when_output([] { throw std::bad_alloc(); }, std::ios::badbit), "not enough memory");
    CHECK_HAS(messages_when_output([] { throw std::runtime_error("out of ink"); }, std::ios::badbit), "out of ink");
}

TEST_CASE("A module that is missing, and what Cairo cannot draw or wrote strangely, are reported") {
    CHECK_HAS(fault_of([] { module_entry("absent"); }), "a part of Muster cannot be loaded");
    const Frame flattened{{9, 9}, {{{}, Group{std::make_shared<Frame>(), 0, 1e-300}}}};
    CHECK_HAS(fault_of([&] { render_png(flattened, 72, false); }), "the page could not be drawn");
    for (std::string pdf : {"%PDF", "startxref here",
                            "xref\n0 3\n0000000000 65535 f \n0000000000 00000 n \n0000000000 00000 n \ntrailer <<>>\n"
                            "1 0 obj\n<< /Type /Font\n/ToUnicode 2 0 R >> stream\nplain startxref 0"})
        CHECK_HAS(fault_of([&] { update_pdf(pdf, Duplex::unspecified, {}); }), "a PDF that Muster cannot finish");
}
