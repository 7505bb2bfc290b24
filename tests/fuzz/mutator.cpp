// Most changes to bytes only break the syntax. So half the time, a number is swapped for one at some limit.
#include <array>
#include <cstdint>
#include <random>
#include <string>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t count, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t count, std::size_t room,
                                               unsigned seed) {
    // NOLINTEND(readability-identifier-naming)
    constexpr auto edges = std::to_array<std::string_view>(
        {"0",          "1",        "-1",        "2",         "3",          "0.01",       "0.5",
         "1e-9",       "1e-300",   "63",        "64",        "65",         "90",         "100",
         "-100",       "360",      "1000",      "8192",      "10000",      "16384",      "100000",
         "9999999",    "10000000", "-10000000", "268435455", "2147483647", "2147483649", "-2147483648",
         "4294967295", "1e18",     "1e308"});
    std::mt19937 random(seed);
    std::string text(bytes, bytes + count);
    const std::size_t digit = text.find_first_of("0123456789", random() % (count + 1));
    if (random() % 2 == 0 || digit == std::string::npos) return LLVMFuzzerMutate(bytes, count, room);

    constexpr std::string_view inNumber = "0123456789.-e";
    const std::size_t begin = text.find_last_not_of(inNumber, digit) + 1;
    text.replace(begin, text.find_first_not_of(inNumber, digit) - begin, edges[random() % edges.size()]);
    return text.copy(reinterpret_cast<char*>(bytes), room);
}
