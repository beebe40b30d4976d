#include "cli/parse.hpp"

namespace muster {

const std::vector<Command>& commands() {
    static const std::vector<Command> all{new_command(),     check_command(),    print_command(),   data_command(),
                                          status_command(),  battle_command(),   resolve_command(), undo_command(),
                                          explain_command(), simulate_command(), roll_command()};
    return all;
}

int run(const Strings& words, Console& console) {
    constexpr int input_fault = 1, misuse = 2;
    const auto invocation = parse_command_line(words);
    if (invocation.misuse) {
        console.diagnostics.add(*invocation.misuse);
        console.report();
        return misuse;
    }
    const auto give_up = [&](std::string message) {
        console.say(render({console.diagnostics.file_in_hand, std::move(message)}, console.traits.colour));
        return input_fault;
    };
    try {
        console.diagnostics.attempt_all([&] {
            invocation.command ? invocation.command->run(invocation.arguments, console)
                               : console.result(invocation.help);
        });
    } catch (const std::bad_alloc&) {
        return give_up("there is not enough memory for this");
    } catch (const std::exception& error) {
        return give_up(error.what());
    }
    console.report();
    return console.diagnostics.error_count() > 0 ? input_fault : 0;
}

}  // namespace muster
