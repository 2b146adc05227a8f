#pragma once

#include <QLineEdit>
#include <optional>

namespace furiko {

/// A port number, or nothing for the usual one.
class PortField : public QLineEdit
{
public:
    PortField(const QString &name, int port);

    std::optional<int> port() const;
};

} // namespace furiko
