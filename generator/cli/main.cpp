#include <unistd.h>

#include <cstdlib>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/command.hpp"

int main(int count, char** words) {
#ifdef __GLIBC__
    // Otherwise the heap grows and shrinks around every stream that Cairo compresses.
    mallopt(M_TOP_PAD, 8 << 20);
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
#endif
    const bool watched = isatty(STDERR_FILENO) != 0;
    const char* no_colour = std::getenv("NO_COLOR");
    const char* terminal = std::getenv("TERM");
    const bool capable = watched && !(terminal && std::string_view(terminal) == "dumb");
    muster::Console console(std::cin, std::cout, std::cerr,
                            {watched && isatty(STDIN_FILENO) != 0, capable, capable && !(no_colour && *no_colour)});
    const int status = muster::run({words + 1, words + count}, console);
    std::cout.flush();
    // Every file is closed by now, and unloading fifty libraries in order is only a delay.
    std::quick_exit(status);
}
