// The words by which files and the command line name the values of an enum.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace duskhorn {

template <class T>
struct Named {
    T value;
    std::string_view word;
};

template <class T, std::size_t N>
constexpr std::array<std::string_view, N> wordsOf(const std::array<Named<T>, N>& table) {
    std::array<std::string_view, N> words;
    std::ranges::transform(table, words.begin(), &Named<T>::word);
    return words;
}

/// `value` must be in the table.
template <class T, std::size_t N>
constexpr std::string_view wordFor(T value, const std::array<Named<T>, N>& table) {
    return std::ranges::find(table, value, &Named<T>::value)->word;
}

}  // namespace duskhorn
