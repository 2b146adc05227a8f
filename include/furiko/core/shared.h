#pragma once

#include <memory>
#include <utility>

namespace furiko {

/// Holds an immutable value that is cheap to copy, and to compare with its copies. It is never null.
template <typename T>
class Shared
{
public:
    Shared()
        : Shared(T{})
    {}
    Shared(T value)
        : m_value(std::make_shared<const T>(std::move(value)))
    {}

    const T &operator*() const { return *m_value; }
    const T *operator->() const { return m_value.get(); }

    /// Returns whether both are copies of one value. Equal values that were made separately are not.
    [[nodiscard]] bool sharesWith(const Shared &other) const { return m_value == other.m_value; }

    bool operator==(const Shared &other) const { return sharesWith(other) || *m_value == *other.m_value; }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace furiko
