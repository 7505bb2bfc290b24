// Keeping count while a map is converted: of what it uses up, and of what cannot be carried over.
#pragma once

#include "import/tiled/element.hpp"

namespace duskhorn::import {

/// A limit that is spent a little at a time, before the work is done.
class Budget {
public:
    Budget(std::int64_t limit, std::string_view what) : m_limit(limit), m_what(what) {}

    void spend(std::int64_t count, const Element& spender);

private:
    std::int64_t m_limit;
    std::string_view m_what;
    std::int64_t m_spent = 0;
};

/// Gives one warning for each reason, at the first place, with the names of all that it befell.
class GroupedWarnings {
public:
    /// `reason` must outlive this.
    void add(const Element& element, std::string_view reason, const std::string& name);
    void report() const;

private:
    struct Group {
        Element first;
        std::vector<std::string> names{};
        std::set<std::string> seen{};
    };

    std::map<std::string_view, Group> m_byReason;
};

/// Refuses a value that is sound in Tiled, but that a level cannot hold.
Vec2 requireInRange(Range range, Vec2 value, std::string_view what, const Element& element);

}  // namespace duskhorn::import
