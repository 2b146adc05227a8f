#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace furiko {

/// Remembers which members of a struct were given a value, by where they lie in it.
class GivenMembers
{
public:
    using Bytes = std::span<const std::byte>;

    void add(Bytes owner, Bytes member) { m_places.push_back(placeOf(owner, member)); }

    /// Returns whether the member, or any member within it, was given.
    bool include(Bytes owner, Bytes member) const
    {
        return std::ranges::any_of(m_places, [place = placeOf(owner, member)](const auto &given) {
            return given.first < place.second && place.first < given.second;
        });
    }

private:
    static std::pair<std::ptrdiff_t, std::ptrdiff_t> placeOf(Bytes owner, Bytes member)
    {
        return {member.data() - owner.data(), member.data() - owner.data() + std::ssize(member)};
    }

    std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>> m_places;
};

template <typename T>
GivenMembers::Bytes bytesOfObject(const T &object)
{
    return std::as_bytes(std::span(&object, 1));
}

/// New values for some members of a struct. A command that takes one leaves the other members as they are.
template <typename T>
struct Patch {
    Patch() = default;
    /// Gives every member.
    Patch(T whole)
        : values(std::move(whole))
    {
        mark(values);
    }
    /// Gives one member.
    template <typename Member>
    Patch(Member T::*member, std::type_identity_t<Member> value)
    {
        mark(values.*member = std::move(value));
    }

    /// Counts a member of `values` as given.
    void mark(const auto &member) { given.add(bytesOfObject(values), bytesOfObject(member)); }
    bool has(const auto &member) const { return given.include(bytesOfObject(values), bytesOfObject(member)); }
    template <typename Member>
    bool has(Member T::*member) const
    {
        return has(values.*member);
    }

    T values{};
    GivenMembers given;
};

} // namespace furiko
