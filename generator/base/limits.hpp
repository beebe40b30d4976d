// The limits on input that several stages share; others stand beside their readers. docs/formats.md states them all.
#pragma once
#include <cstddef>
#include <cstdint>

namespace muster::limits {

inline constexpr int newest_format = 1;
inline constexpr std::size_t text_file_bytes = std::size_t{16} << 20;
inline constexpr std::size_t binary_file_bytes = std::size_t{128} << 20;
inline constexpr int nesting = 64;
inline constexpr std::size_t values_in_a_file = 2'000'000;
inline constexpr std::size_t faults_shown = 200;
inline constexpr std::int64_t largest_number = 1'000'000'000'000'000;
inline constexpr std::size_t expression_steps = 20'000'000;
inline constexpr std::size_t expression_list = 1'000'000;
inline constexpr std::size_t expression_text_bytes = std::size_t{16} << 20;
inline constexpr int dice_in_a_roll = 100;
inline constexpr int faces_of_a_die = 1000;
inline constexpr int rolls_on_one_table = 1000;
inline constexpr std::size_t steps_in_a_battle = 1'000'000;
inline constexpr std::size_t rounds_with_house_rules = 200;
inline constexpr int copies_of_an_item = 1000;
inline constexpr std::size_t records_in_a_force = 5000;
inline constexpr std::size_t boxes = 1'000'000;
inline constexpr int pages = 5000;
inline constexpr double longest_length_points = 14400;

}  // namespace muster::limits
