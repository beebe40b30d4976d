#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "cli/command.hpp"

int main(int count, char** words) {
    const bool watched = isatty(STDERR_FILENO) != 0;
    const char* no_colour = std::getenv("NO_COLOR");
    const char* terminal = std::getenv("TERM");
    const bool capable = watched && !(terminal && std::string_view(terminal) == "dumb");
    muster::Console console(std::cin, std::cout, std::cerr,
                            {watched && isatty(STDIN_FILENO) != 0, capable, capable && !(no_colour && *no_colour)});
    return muster::run({words + 1, words + count}, console);
}
