// Keeping count while a map is converted: of what it uses up, and of what cannot be carried over.
#pragma once

#include "import/element.hpp"

namespace duskhorn::import {

/// A limit that is spent a little at a time, before the work is done.
class Allowance {
public:
    Allowance(std::int64_t most, std::string_view things) : m_most(most), m_things(things) {}

    void spend(std::int64_t count, const Element& spender);

private:
    std::int64_t m_most;
    std::string_view m_things;
    std::int64_t m_spent = 0;
};

/// Gives one warning for each reason, at the first place, with the names of all that it befell.
class Losses {
public:
    /// `reason` must outlive this.
    void add(const Element& element, std::string_view reason, const std::string& name);
    void report() const;

private:
    struct Loss {
        Element first;
        std::vector<std::string> names{};
        std::set<std::string> seen{};
    };

    std::map<std::string_view, Loss> m_byReason;
};

/// Refuses a value that is sound in Tiled, but that a level cannot hold.
Vec2 within(Range range, Vec2 value, std::string_view what, const Element& element);

}  // namespace duskhorn::import
